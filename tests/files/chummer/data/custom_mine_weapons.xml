<chummer>
  <weapons>
    <weapon><name>New Pipe</name><category>Clubs</category><type>Melee</type><damage>4S</damage><ap>-</ap></weapon>
    <weapon><name>Old Pipe</name><category>Clubs</category><type>Melee</type><damage>8P</damage><ap>-</ap></weapon>
  </weapons>
</chummer>
