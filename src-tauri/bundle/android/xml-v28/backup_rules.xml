<?xml version="1.0" encoding="utf-8"?>
<!-- Android 9 to 11. The photos go only with a move from phone to phone. -->
<full-backup-content>
  <include domain="root" path="parfour.db" />
  <include domain="root" path="parfour.db-wal" />
  <include domain="root" path="parfour.begun" />
  <include domain="root" path="pictures" requireFlags="deviceToDeviceTransfer" />
</full-backup-content>
