<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-game">
    <comment>Parlour saved game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
    <magic>
      <match type="string" offset="0:3" value="Parlour saved game"/>
    </magic>
  </mime-type>
  <!-- udev, polkit and others have .rules files too. A second type with that
       ending makes the desktop look inside, and takes what is not Parlour's. -->
  <mime-type type="text/x-rules">
    <comment>Rules of another program</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rules"/>
  </mime-type>
  <mime-type type="text/x-parlour-rules">
    <comment>Parlour rules</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <glob pattern="*.rules"/>
    <magic priority="20">
      <match type="string" offset="0:3" value="# A game for Parlour"/>
      <match type="string" offset="0" value="[board]"/>
      <match type="string" offset="0:2000" value="\n[board]"/>
      <match type="string" offset="0" value="[move"/>
      <match type="string" offset="0:2000" value="\n[move"/>
      <match type="string" offset="0" value="[turn]"/>
      <match type="string" offset="0:2000" value="\n[turn]"/>
      <match type="string" offset="0" value="[end]"/>
      <match type="string" offset="0:2000" value="\n[end]"/>
      <match type="string" offset="0" value="extends ="/>
      <match type="string" offset="0:2000" value="\nextends ="/>
      <match type="string" offset="0" value="about ="/>
      <match type="string" offset="0:2000" value="\nabout ="/>
    </magic>
  </mime-type>
</mime-info>
