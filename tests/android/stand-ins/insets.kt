package androidx.core.view

import android.view.View
import android.view.Window

class Insets(val left: Int, val top: Int, val right: Int, val bottom: Int)

/** Only the bottom edge is modelled, where the keyboard lies over the navigation bar. */
data class WindowInsetsCompat(val bar: Int, val keyboard: Int) {
  fun getInsets(kinds: Int) = Insets(0, 0, 0, if (kinds and Type.ime() != 0) maxOf(bar, keyboard) else bar)
  fun inset(left: Int, top: Int, right: Int, bottom: Int) = WindowInsetsCompat(maxOf(bar - bottom, 0), maxOf(keyboard - bottom, 0))

  object Type {
    fun systemBars() = 1
    fun displayCutout() = 2
    fun ime() = 4
  }
}

object ViewCompat {
  var listener: ((View, WindowInsetsCompat) -> WindowInsetsCompat)? = null

  fun setOnApplyWindowInsetsListener(view: View, onInsets: (View, WindowInsetsCompat) -> WindowInsetsCompat) {
    listener = onInsets
  }
}

object WindowCompat {
  var isAppearanceLightStatusBars = false
  var isAppearanceLightNavigationBars = false

  fun getInsetsController(window: Window, view: View) = this
}
