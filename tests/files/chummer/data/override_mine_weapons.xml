<chummer>
  <weapons>
    <weapon><name>Old Pipe</name><category>Clubs</category><type>Melee</type><damage>3S</damage><ap>-</ap></weapon>
  </weapons>
</chummer>
