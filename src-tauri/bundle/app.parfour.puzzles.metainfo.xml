<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.parfour.puzzles</id>
  <name>Par Four</name>
  <summary>{listing.summary}</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>{listing.games}</p>
    <p>{listing.coach}</p>
    <p>{privacy.collects}</p>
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
