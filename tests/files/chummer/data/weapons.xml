<chummer>
  <weapons>
    <weapon><name>Wasp Mk2</name><category>Heavy Pistols</category><type>Ranged</type><damage>6P</damage><ap>-2</ap><mode>SA/BF</mode><rc>-1</rc><ammo>10(c)</ammo><accessories><accessory>Brace</accessory></accessories><mods><mod>Smartgun System</mod><mod>Vent</mod><mod>Long Clip</mod><mod rating="1">Bent Sight</mod></mods></weapon>
    <weapon><name>Wasp Mk2</name><category>Heavy Pistols</category><type>Ranged</type><damage>9P</damage><ap>-</ap></weapon>
    <weapon><name>Shotgun</name><category>Cyberware Shotguns</category><type>Ranged</type><damage>6P</damage><ap>-</ap><mode>SS</mode><range>Heavy Pistols</range></weapon>
    <weapon><name>Tuning Fork</name><category>Blades</category><type>Melee</type><damage>(STR/2+1)P or S</damage><ap>-</ap><reach>1</reach></weapon>
    <weapon><name>Old Pipe</name><category>Clubs</category><type>Melee</type><damage>2P</damage><ap>-</ap></weapon>
    <weapon><name>Glue Gun</name><category>Special Weapons</category><type>Ranged</type><damage>Special</damage><ap>-</ap></weapon>
    <weapon><name>Odd Gun</name><category>Holdouts</category><type>Ranged</type><damage>4P</damage><ap>much</ap></weapon>
    <weapon><name>Rocket: Firework</name><category>Gear</category><type>Ranged</type><damage>9P (-3/m)</damage><ap>-1/-5</ap></weapon>
    <weapon><name>Grenade: Pine Cone</name><category>Gear</category><type>Ranged</type><damage>7P (-1/m)</damage><ap>-</ap><useskill>Throwing Weapons</useskill><range>Pine Cones</range></weapon>
    <weapon><category>Clubs</category></weapon>
  </weapons>
  <accessories>
    <accessory><name>Brace</name><rc>(1)</rc><rcgroup>2</rcgroup></accessory>
  </accessories>
  <mods>
    <mod><name>Smartgun System</name></mod>
    <mod><name>Vent</name><rc>2</rc><rcgroup>3</rcgroup></mod>
    <mod><name>Long Clip</name><ammobonus>25</ammobonus></mod>
    <mod><name>Bent Sight</name><dicepool>-Rating</dicepool></mod>
  </mods>
</chummer>
