package android.graphics

object Color {
  fun parseColor(text: String) = text.drop(1).toInt(16)
}
