package android.provider

import android.content.ContentResolver
import android.net.Uri

object DocumentsContract {
  fun deleteDocument(resolver: ContentResolver, document: Uri) = resolver.deleted.add(document)
}

object OpenableColumns {
  const val DISPLAY_NAME = "name"
}
