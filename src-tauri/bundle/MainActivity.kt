package app.parfour.puzzles

import android.content.Intent
import android.os.Bundle
import android.view.View
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.webkit.WebViewCompat

private const val FIRST_WEBVIEW_WITH_INSETS = 140

class MainActivity : TauriActivity() {
  // Tauri's own handler of Back belongs to the first activity, and ends when a change of font size recreates it.
  override val handleBackNavigation = true

  override fun onCreate(savedInstanceState: Bundle?) {
    // An activity that is recreated, or opened from Recents, gets its first intent again, with the photos once shared.
    val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || isFromRecents) intent = Intent(intent).setAction(Intent.ACTION_MAIN)
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    val version = WebViewCompat.getCurrentWebViewPackage(this)?.versionName?.substringBefore('.')?.toIntOrNull()
    if ((version ?: 0) < FIRST_WEBVIEW_WITH_INSETS) padForSystemBars()
  }

  // An older WebView tells the page that its safe-area insets are 0.
  private fun padForSystemBars() {
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val kinds = WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout() or WindowInsetsCompat.Type.ime()
      val bars = insets.getInsets(kinds)
      view.setPadding(bars.left, bars.top, bars.right, bars.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
