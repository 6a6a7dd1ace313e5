<?xml version="1.0" encoding="utf-8"?>
<!-- Android 8. What is not named is left out, and so are the photos. -->
<full-backup-content>
  <include domain="root" path="parfour.db" />
  <include domain="root" path="parfour.db-wal" />
  <include domain="root" path="parfour.begun" />
</full-backup-content>
