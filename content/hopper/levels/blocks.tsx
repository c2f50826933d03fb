<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="blocks" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="../images/blocks.png" width="64" height="64"/>
 <tile id="0" type="coin_block"/>
 <tile id="4" type="carrot_block"/>
 <tile id="8" type="empty_block"/>
 <tile id="9" type="crate"/>
 <tile id="10" type="loose_rock"/>
 <tile id="12" type="spring"/>
 <tile id="15" type="spikes"/>
</tileset>
