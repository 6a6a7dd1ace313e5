package androidx.webkit

import android.content.Context

object WebViewCompat {
  var versionName: String? = null

  fun getCurrentWebViewPackage(context: Context): WebViewCompat? = this
}
