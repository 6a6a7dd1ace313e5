<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.parfour.puzzles</id>
  <name>Par Four</name>
  <summary>Four classic puzzles, with a coach</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Play Tower of Hanoi, Fifteen, Photo Swap and Memory in one offline app. Photo Swap cuts a puzzle from
      your own photo.
    </p>
    <p>
      A coach knows the par of each deal, gives hints that say why, and reviews each game. There is a daily
      round, a ladder of levels and a book of records, and no move is ever lost.
    </p>
  </description>
  <launchable type="desktop-id">Par Four.desktop</launchable>
  <provides>
    <binary>parfour</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
