package android.net

data class Uri(val text: String) {
  val authority: String? = text.split("/").getOrNull(2)
  val lastPathSegment: String? = text.substringAfterLast("/")

  companion object {
    fun parse(text: String) = Uri(text)
  }
}
