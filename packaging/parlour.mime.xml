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
  <mime-type type="text/x-parlour-rules">
    <comment>Parlour rules</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <glob pattern="*.rules"/>
  </mime-type>
</mime-info>
