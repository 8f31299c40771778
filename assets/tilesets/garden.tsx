<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="garden" tilewidth="16" tileheight="16" tilecount="498" columns="24">
 <image source="garden.png" width="384" height="336" />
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
 <tile id="186" type="solid" />
 <tile id="187" type="solid" />
 <tile id="188" type="solid" />
 <tile id="189" type="solid" />
 <tile id="190" type="solid" />
 <tile id="191" type="solid" />
 <tile id="192" type="solid" />
 <tile id="193" type="solid" />
 <tile id="194" type="solid" />
 <tile id="195" type="solid" />
 <tile id="196" type="solid" />
 <tile id="197" type="solid" />
 <tile id="198" type="solid" />
 <tile id="199" type="solid" />
 <tile id="200" type="solid" />
 <tile id="201" type="solid" />
 <tile id="202" type="solid" />
 <tile id="203" type="solid" />
 <tile id="204" type="solid" />
 <tile id="205" type="solid" />
 <tile id="206" type="solid" />
 <tile id="207" type="solid" />
 <tile id="208" type="solid" />
 <tile id="209" type="solid" />
 <tile id="210" type="solid" />
 <tile id="211" type="solid" />
 <tile id="212" type="solid" />
 <tile id="213" type="solid" />
 <tile id="214" type="solid" />
 <tile id="215" type="solid" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
 <tile id="218" type="solid" />
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="221" type="solid" />
 <tile id="222" type="solid" />
 <tile id="223" type="solid" />
 <tile id="224" type="solid" />
 <tile id="225" type="solid" />
 <tile id="226" type="solid" />
 <tile id="227" type="solid" />
 <tile id="228" type="solid" />
 <tile id="229" type="solid" />
 <tile id="230" type="solid" />
 <tile id="231" type="solid" />
 <tile id="232" type="solid" />
 <tile id="233" type="solid" />
 <tile id="234" type="solid" />
 <tile id="235" type="solid" />
 <tile id="236" type="solid" />
 <tile id="237" type="solid" />
 <tile id="238" type="pit" />
 <tile id="239" type="pit" />
 <tile id="240" type="pit" />
 <tile id="241" type="pit" />
 <tile id="242" type="pit" />
 <tile id="243" type="pit" />
 <tile id="244" type="pit" />
 <tile id="245" type="pit" />
 <tile id="246" type="pit" />
 <tile id="247" type="pit" />
 <tile id="248" type="pit" />
 <tile id="249" type="pit" />
 <tile id="250" type="pit" />
 <tile id="251" type="pit" />
 <tile id="252" type="pit" />
 <tile id="253" type="pit" />
 <tile id="254" type="pit" />
 <tile id="255" type="pit" />
 <tile id="256" type="pit" />
 <tile id="257" type="pit" />
 <tile id="258" type="pit" />
 <tile id="259" type="pit" />
 <tile id="260" type="pit" />
 <tile id="261" type="pit" />
 <tile id="262" type="pit" />
 <tile id="263" type="pit" />
 <tile id="264" type="pit" />
 <tile id="265" type="pit" />
 <tile id="266" type="pit" />
 <tile id="267" type="pit" />
 <tile id="268" type="pit" />
 <tile id="269" type="pit" />
 <tile id="270" type="pit" />
 <tile id="271" type="pit" />
 <tile id="272" type="pit" />
 <tile id="273" type="pit" />
 <tile id="274" type="pit" />
 <tile id="275" type="pit" />
 <tile id="276" type="pit" />
 <tile id="277" type="pit" />
 <tile id="278" type="pit" />
 <tile id="279" type="pit" />
 <tile id="280" type="pit" />
 <tile id="281" type="pit" />
 <tile id="282" type="pit" />
 <tile id="283" type="pit" />
 <tile id="284" type="pit" />
 <tile id="285" type="pit" />
 <tile id="286" type="pit" />
 <tile id="287" type="pit" />
 <tile id="288" type="pit" />
 <tile id="289" type="pit" />
 <tile id="290" type="water">
  <animation>
   <frame tileid="290" duration="260" />
   <frame tileid="291" duration="260" />
   <frame tileid="292" duration="260" />
   <frame tileid="293" duration="260" />
  </animation>
 </tile>
 <tile id="294" type="water">
  <animation>
   <frame tileid="294" duration="260" />
   <frame tileid="295" duration="260" />
   <frame tileid="296" duration="260" />
   <frame tileid="297" duration="260" />
  </animation>
 </tile>
 <tile id="298" type="water">
  <animation>
   <frame tileid="298" duration="260" />
   <frame tileid="299" duration="260" />
   <frame tileid="300" duration="260" />
   <frame tileid="301" duration="260" />
  </animation>
 </tile>
 <tile id="302" type="water">
  <animation>
   <frame tileid="302" duration="260" />
   <frame tileid="303" duration="260" />
   <frame tileid="304" duration="260" />
   <frame tileid="305" duration="260" />
  </animation>
 </tile>
 <tile id="306" type="water">
  <animation>
   <frame tileid="306" duration="260" />
   <frame tileid="307" duration="260" />
   <frame tileid="308" duration="260" />
   <frame tileid="309" duration="260" />
  </animation>
 </tile>
 <tile id="310" type="water">
  <animation>
   <frame tileid="310" duration="260" />
   <frame tileid="311" duration="260" />
   <frame tileid="312" duration="260" />
   <frame tileid="313" duration="260" />
  </animation>
 </tile>
 <tile id="314" type="water">
  <animation>
   <frame tileid="314" duration="260" />
   <frame tileid="315" duration="260" />
   <frame tileid="316" duration="260" />
   <frame tileid="317" duration="260" />
  </animation>
 </tile>
 <tile id="318" type="water">
  <animation>
   <frame tileid="318" duration="260" />
   <frame tileid="319" duration="260" />
   <frame tileid="320" duration="260" />
   <frame tileid="321" duration="260" />
  </animation>
 </tile>
 <tile id="322" type="water">
  <animation>
   <frame tileid="322" duration="260" />
   <frame tileid="323" duration="260" />
   <frame tileid="324" duration="260" />
   <frame tileid="325" duration="260" />
  </animation>
 </tile>
 <tile id="326" type="water">
  <animation>
   <frame tileid="326" duration="260" />
   <frame tileid="327" duration="260" />
   <frame tileid="328" duration="260" />
   <frame tileid="329" duration="260" />
  </animation>
 </tile>
 <tile id="330" type="water">
  <animation>
   <frame tileid="330" duration="260" />
   <frame tileid="331" duration="260" />
   <frame tileid="332" duration="260" />
   <frame tileid="333" duration="260" />
  </animation>
 </tile>
 <tile id="334" type="water">
  <animation>
   <frame tileid="334" duration="260" />
   <frame tileid="335" duration="260" />
   <frame tileid="336" duration="260" />
   <frame tileid="337" duration="260" />
  </animation>
 </tile>
 <tile id="338" type="water">
  <animation>
   <frame tileid="338" duration="260" />
   <frame tileid="339" duration="260" />
   <frame tileid="340" duration="260" />
   <frame tileid="341" duration="260" />
  </animation>
 </tile>
 <tile id="342" type="water">
  <animation>
   <frame tileid="342" duration="260" />
   <frame tileid="343" duration="260" />
   <frame tileid="344" duration="260" />
   <frame tileid="345" duration="260" />
  </animation>
 </tile>
 <tile id="346" type="water">
  <animation>
   <frame tileid="346" duration="260" />
   <frame tileid="347" duration="260" />
   <frame tileid="348" duration="260" />
   <frame tileid="349" duration="260" />
  </animation>
 </tile>
 <tile id="350" type="water">
  <animation>
   <frame tileid="350" duration="260" />
   <frame tileid="351" duration="260" />
   <frame tileid="352" duration="260" />
   <frame tileid="353" duration="260" />
  </animation>
 </tile>
 <tile id="354" type="water">
  <animation>
   <frame tileid="354" duration="260" />
   <frame tileid="355" duration="260" />
   <frame tileid="356" duration="260" />
   <frame tileid="357" duration="260" />
  </animation>
 </tile>
 <tile id="358" type="water">
  <animation>
   <frame tileid="358" duration="260" />
   <frame tileid="359" duration="260" />
   <frame tileid="360" duration="260" />
   <frame tileid="361" duration="260" />
  </animation>
 </tile>
 <tile id="362" type="water">
  <animation>
   <frame tileid="362" duration="260" />
   <frame tileid="363" duration="260" />
   <frame tileid="364" duration="260" />
   <frame tileid="365" duration="260" />
  </animation>
 </tile>
 <tile id="366" type="water">
  <animation>
   <frame tileid="366" duration="260" />
   <frame tileid="367" duration="260" />
   <frame tileid="368" duration="260" />
   <frame tileid="369" duration="260" />
  </animation>
 </tile>
 <tile id="370" type="water">
  <animation>
   <frame tileid="370" duration="260" />
   <frame tileid="371" duration="260" />
   <frame tileid="372" duration="260" />
   <frame tileid="373" duration="260" />
  </animation>
 </tile>
 <tile id="374" type="water">
  <animation>
   <frame tileid="374" duration="260" />
   <frame tileid="375" duration="260" />
   <frame tileid="376" duration="260" />
   <frame tileid="377" duration="260" />
  </animation>
 </tile>
 <tile id="378" type="water">
  <animation>
   <frame tileid="378" duration="260" />
   <frame tileid="379" duration="260" />
   <frame tileid="380" duration="260" />
   <frame tileid="381" duration="260" />
  </animation>
 </tile>
 <tile id="382" type="water">
  <animation>
   <frame tileid="382" duration="260" />
   <frame tileid="383" duration="260" />
   <frame tileid="384" duration="260" />
   <frame tileid="385" duration="260" />
  </animation>
 </tile>
 <tile id="386" type="water">
  <animation>
   <frame tileid="386" duration="260" />
   <frame tileid="387" duration="260" />
   <frame tileid="388" duration="260" />
   <frame tileid="389" duration="260" />
  </animation>
 </tile>
 <tile id="390" type="water">
  <animation>
   <frame tileid="390" duration="260" />
   <frame tileid="391" duration="260" />
   <frame tileid="392" duration="260" />
   <frame tileid="393" duration="260" />
  </animation>
 </tile>
 <tile id="394" type="water">
  <animation>
   <frame tileid="394" duration="260" />
   <frame tileid="395" duration="260" />
   <frame tileid="396" duration="260" />
   <frame tileid="397" duration="260" />
  </animation>
 </tile>
 <tile id="398" type="water">
  <animation>
   <frame tileid="398" duration="260" />
   <frame tileid="399" duration="260" />
   <frame tileid="400" duration="260" />
   <frame tileid="401" duration="260" />
  </animation>
 </tile>
 <tile id="402" type="water">
  <animation>
   <frame tileid="402" duration="260" />
   <frame tileid="403" duration="260" />
   <frame tileid="404" duration="260" />
   <frame tileid="405" duration="260" />
  </animation>
 </tile>
 <tile id="406" type="water">
  <animation>
   <frame tileid="406" duration="260" />
   <frame tileid="407" duration="260" />
   <frame tileid="408" duration="260" />
   <frame tileid="409" duration="260" />
  </animation>
 </tile>
 <tile id="410" type="water">
  <animation>
   <frame tileid="410" duration="260" />
   <frame tileid="411" duration="260" />
   <frame tileid="412" duration="260" />
   <frame tileid="413" duration="260" />
  </animation>
 </tile>
 <tile id="414" type="water">
  <animation>
   <frame tileid="414" duration="260" />
   <frame tileid="415" duration="260" />
   <frame tileid="416" duration="260" />
   <frame tileid="417" duration="260" />
  </animation>
 </tile>
 <tile id="418" type="water">
  <animation>
   <frame tileid="418" duration="260" />
   <frame tileid="419" duration="260" />
   <frame tileid="420" duration="260" />
   <frame tileid="421" duration="260" />
  </animation>
 </tile>
 <tile id="422" type="water">
  <animation>
   <frame tileid="422" duration="260" />
   <frame tileid="423" duration="260" />
   <frame tileid="424" duration="260" />
   <frame tileid="425" duration="260" />
  </animation>
 </tile>
 <tile id="426" type="water">
  <animation>
   <frame tileid="426" duration="260" />
   <frame tileid="427" duration="260" />
   <frame tileid="428" duration="260" />
   <frame tileid="429" duration="260" />
  </animation>
 </tile>
 <tile id="430" type="water">
  <animation>
   <frame tileid="430" duration="260" />
   <frame tileid="431" duration="260" />
   <frame tileid="432" duration="260" />
   <frame tileid="433" duration="260" />
  </animation>
 </tile>
 <tile id="434" type="water">
  <animation>
   <frame tileid="434" duration="260" />
   <frame tileid="435" duration="260" />
   <frame tileid="436" duration="260" />
   <frame tileid="437" duration="260" />
  </animation>
 </tile>
 <tile id="438" type="water">
  <animation>
   <frame tileid="438" duration="260" />
   <frame tileid="439" duration="260" />
   <frame tileid="440" duration="260" />
   <frame tileid="441" duration="260" />
  </animation>
 </tile>
 <tile id="442" type="water">
  <animation>
   <frame tileid="442" duration="260" />
   <frame tileid="443" duration="260" />
   <frame tileid="444" duration="260" />
   <frame tileid="445" duration="260" />
  </animation>
 </tile>
 <tile id="446" type="water">
  <animation>
   <frame tileid="446" duration="260" />
   <frame tileid="447" duration="260" />
   <frame tileid="448" duration="260" />
   <frame tileid="449" duration="260" />
  </animation>
 </tile>
 <tile id="450" type="water">
  <animation>
   <frame tileid="450" duration="260" />
   <frame tileid="451" duration="260" />
   <frame tileid="452" duration="260" />
   <frame tileid="453" duration="260" />
  </animation>
 </tile>
 <tile id="454" type="water">
  <animation>
   <frame tileid="454" duration="260" />
   <frame tileid="455" duration="260" />
   <frame tileid="456" duration="260" />
   <frame tileid="457" duration="260" />
  </animation>
 </tile>
 <tile id="458" type="water">
  <animation>
   <frame tileid="458" duration="260" />
   <frame tileid="459" duration="260" />
   <frame tileid="460" duration="260" />
   <frame tileid="461" duration="260" />
  </animation>
 </tile>
 <tile id="462" type="water">
  <animation>
   <frame tileid="462" duration="260" />
   <frame tileid="463" duration="260" />
   <frame tileid="464" duration="260" />
   <frame tileid="465" duration="260" />
  </animation>
 </tile>
 <tile id="466" type="water">
  <animation>
   <frame tileid="466" duration="260" />
   <frame tileid="467" duration="260" />
   <frame tileid="468" duration="260" />
   <frame tileid="469" duration="260" />
  </animation>
 </tile>
 <tile id="470" type="water">
  <animation>
   <frame tileid="470" duration="260" />
   <frame tileid="471" duration="260" />
   <frame tileid="472" duration="260" />
   <frame tileid="473" duration="260" />
  </animation>
 </tile>
 <tile id="474" type="water">
  <animation>
   <frame tileid="474" duration="260" />
   <frame tileid="475" duration="260" />
   <frame tileid="476" duration="260" />
   <frame tileid="477" duration="260" />
  </animation>
 </tile>
 <tile id="478" type="water">
  <animation>
   <frame tileid="478" duration="260" />
   <frame tileid="479" duration="260" />
   <frame tileid="480" duration="260" />
   <frame tileid="481" duration="260" />
  </animation>
 </tile>
 <tile id="482" type="water">
  <animation>
   <frame tileid="482" duration="260" />
   <frame tileid="483" duration="260" />
   <frame tileid="484" duration="260" />
   <frame tileid="485" duration="260" />
  </animation>
 </tile>
 <tile id="486" type="water">
  <animation>
   <frame tileid="486" duration="260" />
   <frame tileid="487" duration="260" />
   <frame tileid="488" duration="260" />
   <frame tileid="489" duration="260" />
  </animation>
 </tile>
 <tile id="490" type="water">
  <animation>
   <frame tileid="490" duration="260" />
   <frame tileid="491" duration="260" />
   <frame tileid="492" duration="260" />
   <frame tileid="493" duration="260" />
  </animation>
 </tile>
 <tile id="494" type="water">
  <animation>
   <frame tileid="494" duration="260" />
   <frame tileid="495" duration="260" />
   <frame tileid="496" duration="260" />
   <frame tileid="497" duration="260" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="patch" type="mixed" tile="-1">
   <wangcolor name="patch" color="#f8c850" tile="-1" probability="1" />
   <wangtile tileid="30" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="31" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="32" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="33" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="34" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="36" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="37" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="38" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="39" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="40" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="41" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="42" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="43" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="44" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="45" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="46" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="47" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="48" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="51" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="52" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="53" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="54" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="55" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="56" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="57" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="58" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="59" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="60" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="61" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="62" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="64" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="65" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="66" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="67" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="68" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="69" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="70" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="71" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="72" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="73" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="74" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="75" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="77" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="79" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="path" type="mixed" tile="-1">
   <wangcolor name="path" color="#f8c850" tile="-1" probability="1" />
   <wangtile tileid="82" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="83" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="85" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="86" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="87" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="88" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="89" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="90" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="92" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="93" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="94" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="95" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="96" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="97" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="98" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="99" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="100" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="102" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="103" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="104" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="105" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="106" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="107" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="108" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="109" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="110" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="111" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="112" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="113" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="114" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="116" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="117" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="118" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="119" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="120" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="121" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="122" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="123" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="124" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="126" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="127" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="128" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="130" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="131" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="132" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="133" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="paving" type="mixed" tile="-1">
   <wangcolor name="paving" color="#f8c850" tile="-1" probability="1" />
   <wangtile tileid="134" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="135" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="138" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="139" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="140" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="141" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="142" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="143" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="144" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="145" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="146" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="147" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="148" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="149" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="150" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="152" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="153" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="154" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="155" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="156" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="157" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="158" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="159" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="160" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="161" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="162" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="163" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="164" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="165" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="166" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="167" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="168" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="169" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="170" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="171" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="172" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="173" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="174" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="175" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="176" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="177" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="178" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="179" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="180" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="181" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="182" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="183" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="184" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="185" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall" type="mixed" tile="-1">
   <wangcolor name="wall" color="#f8c850" tile="-1" probability="1" />
   <wangtile tileid="186" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="187" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="188" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="189" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="190" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="191" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="192" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="193" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="194" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="195" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="196" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="197" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="198" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="199" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="200" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="201" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="202" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="203" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="204" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="205" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="206" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="207" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="208" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="209" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="210" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="211" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="212" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="213" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="214" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="215" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="216" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="217" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="218" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="219" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="220" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="221" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="222" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="223" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="224" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="225" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="226" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="227" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="228" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="229" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="230" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="231" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="232" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="233" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="234" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="235" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="236" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="237" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="pit" type="mixed" tile="-1">
   <wangcolor name="pit" color="#f8c850" tile="-1" probability="1" />
   <wangtile tileid="238" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="239" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="240" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="241" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="242" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="243" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="244" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="245" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="246" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="247" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="248" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="249" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="250" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="251" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="252" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="253" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="254" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="255" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="256" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="257" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="258" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="259" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="260" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="261" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="262" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="263" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="264" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="265" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="266" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="267" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="268" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="269" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="270" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="271" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="272" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="273" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="274" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="275" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="276" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="277" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="278" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="279" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="280" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="281" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="282" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="283" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="284" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="287" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="288" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="-1">
   <wangcolor name="water" color="#f8c850" tile="-1" probability="1" />
   <wangtile tileid="290" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="294" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="298" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="302" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="306" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="310" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="314" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="318" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="322" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="326" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="330" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="334" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="338" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="342" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="346" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="350" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="354" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="358" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="362" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="366" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="370" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="374" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="378" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="382" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="386" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="390" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="394" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="398" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="402" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="406" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="410" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="414" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="418" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="422" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="426" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="430" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="434" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="438" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="442" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="446" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="450" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="454" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="458" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="462" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="466" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="470" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="474" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="478" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="482" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="486" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="490" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="494" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
