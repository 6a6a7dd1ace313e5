package android.speech.tts

import android.content.Context
import android.os.Bundle
import java.util.Locale
import kotlin.concurrent.thread

class Voice(tag: String, val quality: Int, val isNetworkConnectionRequired: Boolean, vararg features: String) {
  val locale: Locale = Locale.forLanguageTag(tag)
  val features = features.toSet()
}

class TextToSpeech(context: Context, onInit: (Int) -> Unit) {
  val voices: Set<Voice>? = installed
  private var chosen: Voice? = null

  init {
    thread { onInit(status) }
  }

  fun shutdown() {}

  fun setVoice(voice: Voice) = SUCCESS.also { chosen = voice }

  fun speak(text: CharSequence, queue: Int, options: Bundle?, id: String?) = spoken.add(text to chosen)

  object Engine {
    const val KEY_FEATURE_NOT_INSTALLED = "notInstalled"
  }

  companion object {
    const val SUCCESS = 0
    const val QUEUE_FLUSH = 0
    var status = SUCCESS
    var installed = setOf<Voice>()
    val spoken = mutableListOf<Pair<CharSequence, Voice?>>()
  }
}
