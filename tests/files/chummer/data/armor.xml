<chummer>
  <armors>
    <armor><name>Padded Coat</name><category>Armor</category><b>5</b><i>3</i></armor>
    <armor><name>Pot</name><category>Helmets</category><b>+1</b><i>+2</i></armor>
    <armor><name>Hide, Thick</name><category>Clothing</category><b>+2</b><i>+3</i></armor>
    <armor><name>Kilt</name><category>Clothing</category><b>+1</b><i>+2</i></armor>
  </armors>
</chummer>
