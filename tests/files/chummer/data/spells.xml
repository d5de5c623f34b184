<chummer>
  <spells>
    <spell><name>Thump</name><category>Combat</category><type>P</type><dv>(F/2)+1</dv><descriptor>Indirect</descriptor><damage>S</damage><range>LOS</range></spell>
    <spell><name>Purge</name><category>Health</category><type>P</type><dv>(Toxin DV)-2</dv></spell>
    <spell><name>Heal</name><category>Health</category><type>P</type><dv>(Damage Value)-2</dv></spell>
  </spells>
</chummer>
