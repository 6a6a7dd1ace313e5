<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12. The cloud gets only what is named. A move from phone to phone takes the photos too. -->
<data-extraction-rules>
  <cloud-backup>
    <include domain="root" path="parfour.db" />
    <include domain="root" path="parfour.db-wal" />
    <include domain="root" path="parfour.begun" />
  </cloud-backup>
</data-extraction-rules>
