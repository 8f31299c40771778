<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scenery" tilewidth="104" tileheight="140" tilecount="80" columns="0">
 <tile id="0">
  <image source="scenery/oak.png" width="40" height="50" />
 </tile>
 <tile id="1">
  <image source="scenery/elm.png" width="40" height="50" />
 </tile>
 <tile id="2">
  <image source="scenery/apple_tree.png" width="40" height="50" />
 </tile>
 <tile id="3">
  <image source="scenery/cherry_tree.png" width="40" height="50" />
 </tile>
 <tile id="4">
  <image source="scenery/maple.png" width="40" height="50" />
 </tile>
 <tile id="5">
  <image source="scenery/old_oak.png" width="40" height="50" />
 </tile>
 <tile id="6">
  <image source="scenery/old_elm.png" width="40" height="50" />
 </tile>
 <tile id="7">
  <image source="scenery/sapling.png" width="28" height="36" />
 </tile>
 <tile id="8">
  <image source="scenery/dark_sapling.png" width="28" height="36" />
 </tile>
 <tile id="9">
  <image source="scenery/pine.png" width="32" height="42" />
 </tile>
 <tile id="10">
  <image source="scenery/tall_pine.png" width="32" height="50" />
 </tile>
 <tile id="11">
  <image source="scenery/willow.png" width="40" height="50" />
 </tile>
 <tile id="12">
  <image source="scenery/grey_willow.png" width="40" height="50" />
 </tile>
 <tile id="13">
  <image source="scenery/bush.png" width="22" height="20" />
 </tile>
 <tile id="14">
  <image source="scenery/rose_bush.png" width="22" height="20" />
 </tile>
 <tile id="15">
  <image source="scenery/dark_bush.png" width="22" height="20" />
 </tile>
 <tile id="16">
  <image source="scenery/dry_bush.png" width="22" height="20" />
 </tile>
 <tile id="17">
  <image source="scenery/rock.png" width="20" height="19" />
 </tile>
 <tile id="18">
  <image source="scenery/ochre_rock.png" width="20" height="19" />
 </tile>
 <tile id="19">
  <image source="scenery/column.png" width="16" height="32" />
 </tile>
 <tile id="20">
  <image source="scenery/stall.png" width="36" height="38" />
 </tile>
 <tile id="21">
  <image source="scenery/bench.png" width="30" height="19" />
 </tile>
 <tile id="22">
  <image source="scenery/lighthouse.png" width="88" height="140" />
 </tile>
 <tile id="23">
  <image source="scenery/barrel.png" width="18" height="18" />
 </tile>
 <tile id="24">
  <image source="scenery/crate.png" width="18" height="18" />
 </tile>
 <tile id="25">
  <image source="scenery/sacks.png" width="18" height="18" />
 </tile>
 <tile id="26">
  <image source="scenery/stump.png" width="18" height="16" />
 </tile>
 <tile id="27">
  <image source="scenery/cart.png" width="18" height="16" />
 </tile>
 <tile id="28">
  <image source="scenery/urn.png" width="18" height="16" />
 </tile>
 <tile id="29">
  <image source="scenery/toadstool.png" width="18" height="16" />
 </tile>
 <tile id="30">
  <image source="scenery/bookcase.png" width="20" height="22" />
 </tile>
 <tile id="31">
  <image source="scenery/hearth.png" width="18" height="11" />
 </tile>
 <tile id="32">
  <image source="scenery/well.png" width="26" height="23" />
 </tile>
 <tile id="33">
  <image source="scenery/rowing_boat.png" width="30" height="12" />
 </tile>
 <tile id="34">
  <image source="scenery/scarecrow.png" width="20" height="22" />
 </tile>
 <tile id="35">
  <image source="scenery/haystack.png" width="19" height="14" />
 </tile>
 <tile id="36">
  <image source="scenery/flower_tub.png" width="19" height="14" />
 </tile>
 <tile id="37">
  <image source="scenery/log_pile.png" width="19" height="14" />
 </tile>
 <tile id="38">
  <image source="scenery/millstone.png" width="18" height="14" />
 </tile>
 <tile id="39">
  <image source="scenery/anvil.png" width="18" height="14" />
 </tile>
 <tile id="40">
  <properties>
   <property name="light" value="light.cottage_4" />
  </properties>
  <image source="scenery/cottage_4x3_red.png" width="72" height="62" />
 </tile>
 <tile id="41">
  <properties>
   <property name="light" value="light.cottage_4" />
  </properties>
  <image source="scenery/cottage_4x3_thatch.png" width="72" height="62" />
 </tile>
 <tile id="42">
  <properties>
   <property name="light" value="light.cottage_5" />
  </properties>
  <image source="scenery/cottage_5x3_blue.png" width="88" height="62" />
 </tile>
 <tile id="43">
  <properties>
   <property name="light" value="light.cottage_5" />
  </properties>
  <image source="scenery/cottage_5x4_green.png" width="88" height="78" />
 </tile>
 <tile id="44">
  <properties>
   <property name="light" value="light.cottage_6" />
  </properties>
  <image source="scenery/cottage_6x4_red.png" width="104" height="78" />
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="160" />
   <frame tileid="46" duration="160" />
   <frame tileid="47" duration="160" />
   <frame tileid="48" duration="160" />
   <frame tileid="49" duration="160" />
   <frame tileid="50" duration="160" />
   <frame tileid="51" duration="160" />
   <frame tileid="52" duration="160" />
  </animation>
  <properties>
   <property name="light" value="light.windmill" />
  </properties>
  <image source="scenery/windmill.png" width="96" height="128" />
 </tile>
 <tile id="46">
  <image source="scenery/windmill_1.png" width="96" height="128" />
 </tile>
 <tile id="47">
  <image source="scenery/windmill_2.png" width="96" height="128" />
 </tile>
 <tile id="48">
  <image source="scenery/windmill_3.png" width="96" height="128" />
 </tile>
 <tile id="49">
  <image source="scenery/windmill_4.png" width="96" height="128" />
 </tile>
 <tile id="50">
  <image source="scenery/windmill_5.png" width="96" height="128" />
 </tile>
 <tile id="51">
  <image source="scenery/windmill_6.png" width="96" height="128" />
 </tile>
 <tile id="52">
  <image source="scenery/windmill_7.png" width="96" height="128" />
 </tile>
 <tile id="53">
  <properties>
   <property name="light" value="light.lamp" />
  </properties>
  <image source="scenery/lamp_post.png" width="12" height="26" />
 </tile>
 <tile id="54">
  <properties>
   <property name="light" value="light.lamp" />
  </properties>
  <image source="scenery/lantern_post.png" width="24" height="24" />
 </tile>
 <tile id="55">
  <properties>
   <property name="light" value="light.fire" />
  </properties>
  <image source="scenery/stone_lantern.png" width="16" height="18" />
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="500" />
   <frame tileid="57" duration="500" />
  </animation>
  <image source="scenery/washing.png" width="44" height="26" />
 </tile>
 <tile id="57">
  <image source="scenery/washing_1.png" width="44" height="26" />
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="400" />
   <frame tileid="59" duration="400" />
  </animation>
  <image source="scenery/bunting.png" width="70" height="36" />
 </tile>
 <tile id="59">
  <image source="scenery/bunting_1.png" width="70" height="36" />
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="120" />
   <frame tileid="61" duration="120" />
   <frame tileid="62" duration="120" />
   <frame tileid="63" duration="120" />
  </animation>
  <properties>
   <property name="light" value="light.fire" />
  </properties>
  <image source="scenery/brazier.png" width="14" height="20" />
 </tile>
 <tile id="61">
  <image source="scenery/brazier_1.png" width="14" height="20" />
 </tile>
 <tile id="62">
  <image source="scenery/brazier_2.png" width="14" height="20" />
 </tile>
 <tile id="63">
  <image source="scenery/brazier_3.png" width="14" height="20" />
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="120" />
   <frame tileid="65" duration="120" />
   <frame tileid="66" duration="120" />
   <frame tileid="67" duration="120" />
  </animation>
  <properties>
   <property name="light" value="light.fire" />
  </properties>
  <image source="scenery/campfire.png" width="18" height="14" />
 </tile>
 <tile id="65">
  <image source="scenery/campfire_1.png" width="18" height="14" />
 </tile>
 <tile id="66">
  <image source="scenery/campfire_2.png" width="18" height="14" />
 </tile>
 <tile id="67">
  <image source="scenery/campfire_3.png" width="18" height="14" />
 </tile>
 <tile id="68">
  <properties>
   <property name="light" value="light.cold" />
   <property name="light_color" type="color" value="#ff50b4c8" />
  </properties>
  <image source="scenery/crystal.png" width="18" height="16" />
 </tile>
 <tile id="69">
  <properties>
   <property name="light" value="light.cold" />
   <property name="light_color" type="color" value="#ff50b4c8" />
  </properties>
  <image source="scenery/glowcap.png" width="18" height="16" />
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="700" />
   <frame tileid="71" duration="700" />
  </animation>
  <image source="scenery/reeds.png" width="20" height="26" />
 </tile>
 <tile id="71">
  <image source="scenery/reeds_1.png" width="20" height="26" />
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="140" />
   <frame tileid="73" duration="140" />
   <frame tileid="74" duration="140" />
   <frame tileid="75" duration="140" />
  </animation>
  <image source="scenery/brass_engine.png" width="20" height="25" />
 </tile>
 <tile id="73">
  <image source="scenery/brass_engine_1.png" width="20" height="25" />
 </tile>
 <tile id="74">
  <image source="scenery/brass_engine_2.png" width="20" height="25" />
 </tile>
 <tile id="75">
  <image source="scenery/brass_engine_3.png" width="20" height="25" />
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="180" />
   <frame tileid="77" duration="180" />
   <frame tileid="78" duration="180" />
   <frame tileid="79" duration="180" />
  </animation>
  <image source="scenery/copper_engine.png" width="20" height="25" />
 </tile>
 <tile id="77">
  <image source="scenery/copper_engine_1.png" width="20" height="25" />
 </tile>
 <tile id="78">
  <image source="scenery/copper_engine_2.png" width="20" height="25" />
 </tile>
 <tile id="79">
  <image source="scenery/copper_engine_3.png" width="20" height="25" />
 </tile>
</tileset>
