// These files declare only what the app's Kotlin uses of Android and Tauri, and record what it does with it.
package android.app

import android.content.Context
import android.content.Intent
import android.os.Bundle
import android.view.View
import android.view.Window

open class Activity : Context() {
  var intent = Intent(Intent.ACTION_MAIN)
  val window = Window()
  val content = View()
  val started = mutableListOf<Intent>()

  open fun onCreate(savedInstanceState: Bundle?) {}

  fun startActivity(intent: Intent) {
    started += intent
  }

  @Suppress("UNCHECKED_CAST")
  fun <Found : View> findViewById(id: Int) = content as Found

  companion object {
    const val RESULT_OK = -1
  }
}
