<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parlour.Parlour</id>
  <name>Parlour</name>
  <summary>Play board and dice games, or invent your own</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Parlour plays a race on a board of up to eight squares by eight, many more
      games on that board, and the dice game Pig. Play another person or the
      computer; every game is saved as you go.
    </p>
    <p>
      A designer can change the rules on screen, play them at once, have the
      computer playtest and mend them, and share the game as one web page.
    </p>
  </description>
  <launchable type="desktop-id">org.parlour.Parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <mediatype>application/x-parlour-game</mediatype>
    <mediatype>text/x-parlour-rules</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
