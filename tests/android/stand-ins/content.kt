package android.content

import android.net.Uri
import java.io.Closeable
import java.io.File
import java.io.OutputStream

class Intent(private var name: String) {
  val action get() = name
  var flags = 0
  var data: Uri? = null
  var mediaType: String? = null
  val extras = mutableMapOf<String, Any>()

  constructor(other: Intent) : this(other.action) {
    extras += other.extras
  }

  fun setAction(action: String) = apply { name = action }
  fun setType(type: String) = apply { mediaType = type }
  fun addCategory(name: String) = apply { extras[name] = true }
  fun addFlags(more: Int) = apply { flags = flags or more }
  fun putExtra(name: String, value: Any) = apply { extras[name] = value }
  fun getBooleanExtra(name: String, usual: Boolean) = extras[name] as Boolean? ?: usual

  companion object {
    const val ACTION_MAIN = "main"
    const val ACTION_SEND = "send"
    const val ACTION_CREATE_DOCUMENT = "create"
    const val CATEGORY_OPENABLE = "openable"
    const val EXTRA_TITLE = "title"
    const val EXTRA_STREAM = "stream"
    const val FLAG_GRANT_READ_URI_PERMISSION = 1
    const val FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY = 2

    fun createChooser(target: Intent, title: CharSequence?) = target
  }
}

class Cursor(private val name: String) : Closeable {
  fun moveToFirst() = true
  fun getString(column: Int): String? = name
  override fun close() {}
}

class Descriptor {
  fun detachFd() = 42
}

object ContentResolver {
  var output: (mode: String) -> OutputStream? = { null }
  val deleted = mutableListOf<Uri>()

  private fun <Reply> slowly(reply: () -> Reply): Reply {
    // An error, unlike an exception, cannot be mistaken for a provider's refusal.
    if (Thread.currentThread().name == "main") throw AssertionError("A provider was called on the UI thread")
    return reply()
  }

  fun openOutputStream(document: Uri, mode: String) = slowly { output(mode) }
  fun openFileDescriptor(document: Uri, mode: String): Descriptor? = slowly { Descriptor() }
  fun query(document: Uri, columns: Array<String>, where: String?, values: Array<String>?, order: String?): Cursor? =
    slowly { Cursor("backup.zip") }
}

class Provider {
  fun loadLabel(packages: PackageManager): CharSequence = "Drive"
}

object PackageManager {
  fun resolveContentProvider(authority: String, flags: Int): Provider? = Provider()
}

open class Context {
  val applicationContext get() = this
  val contentResolver = ContentResolver
  val packageManager = PackageManager
  val packageName = "app.parfour.puzzles"
  val cacheDir = File("/cache")

  fun getExternalFilesDir(kind: String?): File? = File("/outside")
}
