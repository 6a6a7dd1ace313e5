package app.parfour.puzzles

import android.app.Activity

abstract class TauriActivity : Activity() {
  open val handleBackNavigation = false
}
