<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="pickups" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="../images/pickups.png" width="128" height="32"/>
 <tile id="0" type="coin"/>
 <tile id="8" type="clover"/>
 <tile id="12" type="carrot"/>
</tileset>
