package androidx.activity

import android.app.Activity

fun Activity.enableEdgeToEdge() {}
