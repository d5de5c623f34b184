<chummer>
  <vehicles>
    <vehicle><name>Gnat (Small)</name><category>Drones: Small</category><handling>-1</handling><accel>4/12</accel><speed>70</speed><pilot>3</pilot><body>2</body><armor>5</armor><sensor>2</sensor><devicerating>3</devicerating><gears><gear rating="4">Targeting</gear></gears><weapons><weapon><name>Wasp Mk2</name></weapon></weapons></vehicle>
  </vehicles>
</chummer>
