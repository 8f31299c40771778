<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="details" tilewidth="16" tileheight="16" tilecount="194" columns="24">
 <image source="details.png" width="384" height="144" />
 <tile id="0" type="solid" />
 <tile id="1" type="solid" />
 <tile id="5" type="solid" />
 <tile id="6" type="solid" />
 <tile id="7" type="solid" />
 <tile id="8" type="solid" />
 <tile id="9" type="solid" />
 <tile id="10" type="solid" />
 <tile id="11" type="solid" />
 <tile id="12" type="solid" />
 <tile id="13" type="solid" />
 <tile id="14" type="solid" />
 <tile id="15" type="solid" />
 <tile id="16" type="solid" />
 <tile id="17" type="solid" />
 <tile id="18" type="solid" />
 <tile id="19" type="solid" />
 <tile id="20" type="solid" />
 <tile id="21" type="solid" />
 <tile id="22" type="solid" />
 <tile id="23" type="solid" />
 <tile id="24" type="solid" />
 <tile id="25" type="solid" />
 <tile id="26" type="solid" />
 <tile id="27" type="solid" />
 <tile id="28" type="solid" />
 <tile id="29" type="solid" />
 <tile id="30" type="solid" />
 <tile id="31" type="solid" />
 <tile id="32" type="solid" />
 <tile id="33" type="solid" />
 <tile id="34" type="solid" />
 <tile id="35" type="solid" />
 <tile id="36" type="solid" />
 <tile id="37" type="floor" />
 <tile id="38" type="floor" />
 <tile id="39" type="floor" />
 <tile id="40" type="floor" />
 <tile id="41" type="floor" />
 <tile id="42" type="floor" />
 <tile id="43" type="floor" />
 <tile id="44" type="floor" />
 <tile id="45" type="floor" />
 <tile id="46" type="floor" />
 <tile id="47" type="floor" />
 <tile id="48" type="floor" />
 <tile id="49" type="floor" />
 <tile id="50" type="floor" />
 <tile id="51" type="floor" />
 <tile id="52" type="floor" />
 <tile id="53" type="floor" />
 <tile id="54" type="floor" />
 <tile id="55" type="floor" />
 <tile id="56" type="floor" />
 <tile id="57" type="floor" />
 <tile id="58" type="floor" />
 <tile id="59" type="floor" />
 <tile id="60" type="floor" />
 <tile id="61" type="floor" />
 <tile id="62" type="floor" />
 <tile id="63" type="floor" />
 <tile id="64" type="floor" />
 <tile id="65" type="floor" />
 <tile id="66" type="floor" />
 <tile id="67" type="floor" />
 <tile id="68" type="floor" />
 <tile id="69" type="floor" />
 <tile id="70" type="floor" />
 <tile id="71" type="floor" />
 <tile id="72" type="floor" />
 <tile id="73" type="floor" />
 <tile id="74" type="floor" />
 <tile id="75" type="floor" />
 <tile id="76" type="floor" />
 <tile id="77" type="floor" />
 <tile id="78" type="floor" />
 <tile id="79" type="floor" />
 <tile id="80" type="floor" />
 <tile id="81" type="floor" />
 <tile id="82" type="floor" />
 <tile id="83" type="floor" />
 <tile id="84" type="floor" />
 <tile id="85" type="floor" />
 <tile id="86" type="floor" />
 <tile id="87" type="floor" />
 <tile id="88" type="floor" />
 <tile id="141">
  <animation>
   <frame tileid="141" duration="600" />
   <frame tileid="142" duration="600" />
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="600" />
   <frame tileid="144" duration="600" />
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="600" />
   <frame tileid="146" duration="600" />
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="150" />
   <frame tileid="148" duration="150" />
   <frame tileid="149" duration="150" />
   <frame tileid="150" duration="150" />
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="150" />
   <frame tileid="152" duration="150" />
   <frame tileid="153" duration="150" />
   <frame tileid="154" duration="150" />
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="260" />
   <frame tileid="156" duration="260" />
   <frame tileid="157" duration="260" />
   <frame tileid="158" duration="260" />
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="600" />
   <frame tileid="161" duration="600" />
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="600" />
   <frame tileid="163" duration="600" />
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="600" />
   <frame tileid="165" duration="600" />
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="600" />
   <frame tileid="184" duration="600" />
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="600" />
   <frame tileid="191" duration="600" />
   <frame tileid="192" duration="600" />
   <frame tileid="193" duration="600" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="boardwalk" type="mixed" tile="-1">
   <wangcolor name="boardwalk" color="#f8c850" tile="-1" probability="1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="38" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="39" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="40" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="41" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="43" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="44" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="45" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="46" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="47" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="48" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="50" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="51" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="53" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="54" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="55" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="57" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="58" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="59" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="60" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="61" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="62" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="63" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="64" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="65" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="66" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="67" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="68" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="69" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="70" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="71" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="72" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="73" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="74" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="75" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="76" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="77" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="78" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="79" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="80" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="81" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="82" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="83" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="84" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="85" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="86" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="87" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="88" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="field" type="mixed" tile="-1">
   <wangcolor name="field" color="#f8c850" tile="-1" probability="1" />
   <wangtile tileid="89" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="90" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="91" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="92" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="93" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="95" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="96" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="98" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="99" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="100" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="101" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="102" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="103" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="104" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="105" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="106" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="107" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="108" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="109" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="110" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="111" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="112" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="113" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="114" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="115" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="116" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="117" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="118" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="119" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="120" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="121" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="122" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="123" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="124" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="125" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="126" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="128" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="129" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="130" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="131" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="132" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="133" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="134" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="135" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="136" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="137" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="138" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="139" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="140" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
