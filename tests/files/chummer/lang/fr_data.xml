<chummer>
  <chummer file="critters.xml"><metatypes><metatype><name>Marsh Hog</name><translate>Cochon des marais</translate></metatype></metatypes></chummer>
  <chummer file="armor.xml"><armors><armor><name>Pot</name><translate>Marmite</translate></armor></armors></chummer>
</chummer>
