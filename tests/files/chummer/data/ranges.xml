<chummer>
  <ranges>
    <range><category>Heavy Pistols</category><short>7</short><medium>21</medium><long>42</long><extreme>63</extreme></range>
    <range><category>Pine Cones</category><short>STR</short><medium>STR*2</medium><long>STR*3</long><extreme>STR*4</extreme></range>
  </ranges>
</chummer>
