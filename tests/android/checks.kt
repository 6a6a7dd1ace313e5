// Runs the app's Kotlin against the stand-ins. The main thread plays the UI thread.

import android.app.Activity
import android.content.ContentResolver
import android.content.Intent
import android.net.Uri
import android.speech.tts.TextToSpeech
import android.speech.tts.Voice
import android.system.Os
import androidx.activity.result.ActivityResult
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.webkit.WebViewCompat
import app.parfour.puzzles.*
import app.tauri.plugin.Invoke
import app.tauri.plugin.PluginManager
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.IOException
import java.util.concurrent.TimeUnit

val plugin = DevicePlugin(Activity())
val document = Uri("content://drive/7")

fun expect(wanted: Any?, found: Any?) = check(wanted == found) { "Expected $wanted, and found $found" }

fun ask(command: (Invoke) -> Unit, arguments: Any? = null) = Invoke(arguments).also(command).reply.get(30, TimeUnit.SECONDS)

fun ownFile() = OwnFile().apply {
  path = File.createTempFile("par-four-", ".zip").apply { writeText("saves") }.also { it.deleteOnExit() }.path
  type = "application/zip"
}

fun save(code: Int) = ask({ invoke ->
  plugin.save(invoke)
  val (intent, callback) = plugin.awaited!!
  expect(Intent.ACTION_CREATE_DOCUMENT, intent.action)
  val method = plugin.javaClass.getMethod(callback, Invoke::class.java, ActivityResult::class.java)
  method(plugin, invoke, ActivityResult(code, Intent("").apply { data = document }))
}, ownFile())

fun savingWritesAndClosesAndNamesThePlace() {
  var written = ""
  ContentResolver.output = { mode ->
    if (mode != "w") throw IOException("No such mode")
    object : ByteArrayOutputStream() {
      override fun close() {
        written = toString()
      }
    }
  }
  expect("nothing" to "", save(0) to written)
  expect("Drive › backup.zip" to "saves", save(Activity.RESULT_OK) to written)
  expect(listOf<Uri>(), ContentResolver.deleted)
}

fun aFailedSaveLeavesNoHalfWrittenDocument() {
  ContentResolver.output = { throw IOException("Offline") }
  expect("refused: Offline" to listOf<Uri>(), save(Activity.RESULT_OK) to ContentResolver.deleted)
  ContentResolver.output = {
    object : ByteArrayOutputStream() {
      override fun close() = throw IOException("Full")
    }
  }
  expect("refused: Full" to listOf(document), save(Activity.RESULT_OK) to ContentResolver.deleted)
}

fun filesAreOpenedOffTheUiThread() {
  val asked = Document().apply { address = document.text }
  expect(42 to "backup.zip", ask(plugin::open, asked) to ask(plugin::nameOf, asked))
}

fun sharingAndTheBarsUseTheCurrentActivity() {
  val (current, file) = Activity() to ownFile()
  PluginManager.activity = current
  ask(plugin::share, file)
  expect(Uri("content://app.parfour.puzzles.fileprovider${file.path}"), current.started.single().extras[Intent.EXTRA_STREAM])
  expect(Intent.FLAG_GRANT_READ_URI_PERMISSION, current.started.single().flags)
  for (isDark in listOf(false, true)) {
    ask(plugin::showTheme, Look().apply { dark = isDark }.apply { paper = "#171c28" })
    expect(!isDark to !isDark, WindowCompat.isAppearanceLightStatusBars to WindowCompat.isAppearanceLightNavigationBars)
  }
  expect(0x171c28, current.window.decorView.colour)
}

fun onlyVoicesOnTheDeviceSpeak() {
  val local = Voice("fr-FR", 2, false)
  TextToSpeech.installed = setOf(Voice("fr-FR", 9, true), local, Voice("de-DE", 1, false, "notInstalled"))
  TextToSpeech.status = -1
  expect("refused: No speech engine started", ask(plugin::voices))
  TextToSpeech.status = TextToSpeech.SUCCESS
  expect(listOf("fr-FR"), ask(plugin::voices))
  expect("nothing", ask(plugin::speak, Utterance().apply { text = "chien" }.apply { language = "fr-FR" }))
  expect(listOf("chien" to local), TextToSpeech.spoken)
}

fun theKeyboardGetsItsRoomOnlyOnce() {
  for ((version, padding, left) in listOf(Triple(138, 300, 0), Triple(139, 40, 260), Triple(140, null, 300))) {
    WebViewCompat.versionName = "$version.0.1"
    ViewCompat.listener = null
    val (activity, insets) = MainActivity().apply { onCreate(null) } to WindowInsetsCompat(40, 300)
    val passedOn = ViewCompat.listener?.invoke(activity.content, insets) ?: insets
    expect(padding to left, activity.content.padding.lastOrNull() to passedOn.keyboard)
  }
}

fun theSelfTestStartsOnlyWhenAskedFor() {
  expect(mapOf<String, String>(), Os.variables)
  MainActivity().apply { intent.putExtra("self-test", true) }.onCreate(null)
  expect(mapOf("TMPDIR" to "/cache", "PARFOUR_SELF_TEST" to "/outside/self-test.json"), Os.variables)
}

fun main() {
  for (check in listOf(
    ::savingWritesAndClosesAndNamesThePlace,
    ::aFailedSaveLeavesNoHalfWrittenDocument,
    ::filesAreOpenedOffTheUiThread,
    ::sharingAndTheBarsUseTheCurrentActivity,
    ::onlyVoicesOnTheDeviceSpeak,
    ::theKeyboardGetsItsRoomOnlyOnce,
    ::theSelfTestStartsOnlyWhenAskedFor,
  )) {
    check()
    println("ok ${check.name}")
  }
}
