<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="quarry" tilewidth="16" tileheight="16" tilecount="96" columns="12">
 <image source="../images/quarry_tiles.png" width="192" height="128"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="ground"/>
 <tile id="2" type="ground"/>
 <tile id="3" type="ground"/>
 <tile id="4" type="ground"/>
 <tile id="5" type="ground"/>
 <tile id="6" type="ground"/>
 <tile id="7" type="ground"/>
 <tile id="8" type="ground"/>
 <tile id="9" type="ground"/>
 <tile id="10" type="ground"/>
 <tile id="11" type="ground"/>
 <tile id="12" type="ground"/>
 <tile id="13" type="ground"/>
 <tile id="14" type="ground"/>
 <tile id="15" type="ground"/>
 <tile id="16" type="ground"/>
 <tile id="17" type="ground"/>
 <tile id="18" type="ground"/>
 <tile id="19" type="ground"/>
 <tile id="20" type="ground"/>
 <tile id="21" type="ground"/>
 <tile id="22" type="ground"/>
 <tile id="23" type="ground"/>
 <tile id="24" type="ground"/>
 <tile id="25" type="ground"/>
 <tile id="26" type="ground"/>
 <tile id="27" type="ground"/>
 <tile id="28" type="ground"/>
 <tile id="29" type="ground"/>
 <tile id="30" type="ground"/>
 <tile id="31" type="ground"/>
 <tile id="32" type="ground"/>
 <tile id="33" type="ground"/>
 <tile id="34" type="ground"/>
 <tile id="35" type="ground"/>
 <tile id="36" type="ground"/>
 <tile id="37" type="ground"/>
 <tile id="38" type="ground"/>
 <tile id="39" type="ground"/>
 <tile id="40" type="ground"/>
 <tile id="41" type="ground"/>
 <tile id="42" type="ground"/>
 <tile id="43" type="ground"/>
 <tile id="44" type="ground"/>
 <tile id="45" type="ground"/>
 <tile id="46" type="ground"/>
 <tile id="48" type="water">
  <animation>
   <frame tileid="48" duration="125"/>
   <frame tileid="49" duration="125"/>
   <frame tileid="50" duration="125"/>
   <frame tileid="51" duration="125"/>
   <frame tileid="52" duration="125"/>
   <frame tileid="53" duration="125"/>
   <frame tileid="54" duration="125"/>
   <frame tileid="55" duration="125"/>
  </animation>
 </tile>
 <tile id="56" type="ground" probability="0.05"/>
 <tile id="57" type="ground" probability="0.05"/>
 <tile id="58" type="ground" probability="0.05"/>
 <tile id="59" type="ground" probability="0.05"/>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="140"/>
   <frame tileid="61" duration="140"/>
   <frame tileid="62" duration="140"/>
   <frame tileid="63" duration="140"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="46">
   <wangcolor name="Rock" color="#8286ab" tile="46" probability="1"/>
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="2" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="3" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="5" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="6" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="7" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="8" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="11" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="14" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="15" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="16" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="18" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="19" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="20" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="24" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="31" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="32" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="35" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="36" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="41" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="43" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
