package app.tauri.plugin

import android.app.Activity
import android.content.Intent
import java.util.concurrent.CompletableFuture

class Invoke(private val arguments: Any? = null) {
  val reply = CompletableFuture<Any?>()

  fun <Arguments> parseArgs(type: Class<Arguments>): Arguments = type.cast(arguments)
  fun resolve() = resolveObject("nothing")
  fun reject(message: String?) = resolveObject("refused: $message")

  fun resolveObject(data: Any) {
    reply.complete(data)
  }
}

abstract class Plugin(activity: Activity) {
  var awaited: Pair<Intent, String>? = null

  fun startActivityForResult(invoke: Invoke, intent: Intent, callbackName: String) {
    awaited = intent to callbackName
  }
}

object PluginManager {
  var activity: Activity? = null
}
