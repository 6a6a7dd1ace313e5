package app.parfour.puzzles

import android.app.Activity
import android.content.Intent
import android.graphics.Color
import android.net.Uri
import android.provider.DocumentsContract
import android.provider.OpenableColumns
import android.speech.tts.TextToSpeech
import androidx.activity.result.ActivityResult
import androidx.core.content.FileProvider
import androidx.core.view.WindowCompat
import app.tauri.annotation.ActivityCallback
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import app.tauri.plugin.PluginManager
import java.io.File
import java.io.IOException
import java.util.concurrent.CompletableFuture
import java.util.concurrent.TimeUnit
import kotlin.concurrent.thread

private const val PHONES_STORAGE = "com.android.externalstorage.documents"
private const val SECONDS_FOR_SPEECH_TO_START = 10L

@InvokeArg
class OwnFile {
  lateinit var path: String
  lateinit var type: String
}

@InvokeArg
class Document {
  lateinit var address: String
}

@InvokeArg
class Utterance {
  lateinit var text: String
  lateinit var language: String
}

@InvokeArg
class Look {
  var dark = false
  lateinit var paper: String
}

/** This does what the WebView and Tauri's plugins cannot, or would do on the UI thread. `src/android.rs` calls it. */
@TauriPlugin
class DevicePlugin(firstActivity: Activity) : Plugin(firstActivity) {
  private val context = firstActivity.applicationContext
  private var speech: TextToSpeech? = null

  /** A change of font size replaces the activity that the plugin was made with. */
  private fun currentActivity(): Activity = PluginManager.activity ?: throw IOException("The app has no window")

  /** A command arrives on the UI thread, where a slow cloud folder would freeze the app. */
  private fun answerOnWorker(invoke: Invoke, work: () -> Any) {
    thread {
      try {
        val reply = work()
        if (reply == Unit) invoke.resolve() else invoke.resolveObject(reply)
      } catch (failure: Exception) {
        invoke.reject(failure.message ?: failure.toString())
      }
    }
  }

  @Command
  fun save(invoke: Invoke) {
    val file = invoke.parseArgs(OwnFile::class.java)
    val intent = Intent(Intent.ACTION_CREATE_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE).setType(file.type)
    startActivityForResult(invoke, intent.putExtra(Intent.EXTRA_TITLE, File(file.path).name), "fillDocument")
  }

  @ActivityCallback
  fun fillDocument(invoke: Invoke, result: ActivityResult) {
    val document = result.data?.data
    if (result.resultCode != Activity.RESULT_OK || document == null) return invoke.resolve()
    answerOnWorker(invoke) {
      copy(File(invoke.parseArgs(OwnFile::class.java).path), document)
      placeOf(document)
    }
  }

  /** A cloud folder uploads the document when its stream is closed, so the descriptor is never detached. */
  private fun copy(file: File, document: Uri) {
    // Some providers refuse the mode that truncates, and a document that was just made has nothing to truncate.
    val resolver = context.contentResolver
    val output = runCatching { resolver.openOutputStream(document, "wt") }.getOrElse { resolver.openOutputStream(document, "w") }
      ?: throw IOException("The folder's app did not open the file")
    try {
      output.use { file.inputStream().use { input -> input.copyTo(it) } }
    } catch (failure: Exception) {
      // Half a backup would pass for a whole one. An older file that could not even be opened is left alone.
      runCatching { DocumentsContract.deleteDocument(resolver, document) }
      throw failure
    }
  }

  /** A document on the phone's own storage has its path in its address. Any other is known only by its app and name. */
  private fun placeOf(document: Uri) =
    if (document.authority == PHONES_STORAGE) document.lastPathSegment.orEmpty().substringAfter(':')
    else listOfNotNull(appThatKeeps(document), displayName(document)).joinToString(" › ")

  private fun appThatKeeps(document: Uri) = runCatching {
    context.packageManager.resolveContentProvider(document.authority.orEmpty(), 0)?.loadLabel(context.packageManager)
  }.getOrNull()

  private fun displayName(document: Uri): String = runCatching {
    context.contentResolver.query(document, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)?.use {
      if (it.moveToFirst()) it.getString(0) else null
    }
  }.getOrNull() ?: document.lastPathSegment.orEmpty()

  /** The file is offered where it lies, so nothing is copied. */
  @Command
  fun share(invoke: Invoke) {
    val file = invoke.parseArgs(OwnFile::class.java)
    val address = FileProvider.getUriForFile(context, "${context.packageName}.fileprovider", File(file.path))
    val intent = Intent(Intent.ACTION_SEND).setType(file.type).putExtra(Intent.EXTRA_STREAM, address)
    currentActivity().startActivity(Intent.createChooser(intent.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION), null))
    invoke.resolve()
  }

  @Command
  fun open(invoke: Invoke) = answerOnWorker(invoke) {
    val document = Uri.parse(invoke.parseArgs(Document::class.java).address)
    context.contentResolver.openFileDescriptor(document, "r")?.detachFd() ?: throw IOException("The file's app did not open it")
  }

  @Command
  fun nameOf(invoke: Invoke) = answerOnWorker(invoke) { displayName(Uri.parse(invoke.parseArgs(Document::class.java).address)) }

  /** The engine starts at its first use. One that fails to start is tried again at the next. */
  @Synchronized
  private fun startedSpeech(): TextToSpeech = speech ?: run {
    val status = CompletableFuture<Int>()
    val engine = TextToSpeech(context) { status.complete(it) }
    if (runCatching { status.get(SECONDS_FOR_SPEECH_TO_START, TimeUnit.SECONDS) }.getOrNull() != TextToSpeech.SUCCESS) {
      engine.shutdown()
      throw IOException("No speech engine started")
    }
    engine.also { speech = it }
  }

  /** A voice that needs the network would send the player's own words away, so none is ever used. */
  private fun localVoices() = startedSpeech().voices.orEmpty().filter {
    !it.isNetworkConnectionRequired && TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED !in it.features.orEmpty()
  }

  @Command
  fun voices(invoke: Invoke) = answerOnWorker(invoke) { localVoices().map { it.locale.toLanguageTag() }.distinct() }

  @Command
  fun speak(invoke: Invoke) = answerOnWorker(invoke) {
    val utterance = invoke.parseArgs(Utterance::class.java)
    val voices = localVoices().filter { it.locale.toLanguageTag() == utterance.language }
    val engine = startedSpeech()
    val isChosen = voices.maxByOrNull { it.quality }?.let { engine.setVoice(it) } == TextToSpeech.SUCCESS
    if (!isChosen) throw IOException("No voice speaks ${utterance.language}")
    engine.speak(utterance.text, TextToSpeech.QUEUE_FLUSH, null, null)
    Unit
  }

  @Command
  fun showTheme(invoke: Invoke) {
    val (look, window) = invoke.parseArgs(Look::class.java) to currentActivity().window
    val bars = WindowCompat.getInsetsController(window, window.decorView)
    bars.isAppearanceLightStatusBars = !look.dark
    bars.isAppearanceLightNavigationBars = !look.dark
    // With an older WebView, the bars lie over the window's own background.
    window.decorView.setBackgroundColor(Color.parseColor(look.paper))
    invoke.resolve()
  }
}
