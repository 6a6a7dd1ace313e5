package app.parfour.puzzles

import android.content.Intent
import android.os.Bundle
import android.system.Os
import android.view.View
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.webkit.WebViewCompat
import java.io.File

private const val FIRST_WEBVIEW_THAT_SEES_THE_KEYBOARD = 139
private const val FIRST_WEBVIEW_WITH_INSETS = 140

class MainActivity : TauriActivity() {
  // Tauri's own handler of Back belongs to the first activity, and ends when a change of font size recreates it.
  override val handleBackNavigation = true

  override fun onCreate(savedInstanceState: Bundle?) {
    // An activity that is recreated, or opened from Recents, gets its first intent again, with the photos once shared.
    val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || isFromRecents) intent = Intent(intent).setAction(Intent.ACTION_MAIN)
    else if (intent.getBooleanExtra("self-test", false)) askForSelfTest()
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    val version = WebViewCompat.getCurrentWebViewPackage(this)?.versionName?.substringBefore('.')?.toIntOrNull() ?: 0
    if (version < FIRST_WEBVIEW_WITH_INSETS) padForSystemBars(version < FIRST_WEBVIEW_THAT_SEES_THE_KEYBOARD)
  }

  // An app has no command line here, so Rust reads the request from the environment as it starts.
  private fun askForSelfTest() {
    Os.setenv("TMPDIR", cacheDir.path, true)
    Os.setenv("PARFOUR_SELF_TEST", File(getExternalFilesDir(null), "self-test.json").path, true)
  }

  // An older WebView tells the page that its safe-area insets are 0.
  private fun padForSystemBars(padsForKeyboard: Boolean) {
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val keyboard = if (padsForKeyboard) WindowInsetsCompat.Type.ime() else 0
      val bars = insets.getInsets(WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout() or keyboard)
      view.setPadding(bars.left, bars.top, bars.right, bars.bottom)
      // The WebView gets only what is left, so the page never makes room for the same thing again.
      insets.inset(bars.left, bars.top, bars.right, bars.bottom)
    }
  }
}
