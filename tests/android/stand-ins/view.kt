package android.view

open class View {
  var padding = listOf<Int>()
  var colour = 0

  fun setPadding(left: Int, top: Int, right: Int, bottom: Int) {
    padding = listOf(left, top, right, bottom)
  }

  fun setBackgroundColor(to: Int) {
    colour = to
  }
}

class Window {
  val decorView = View()
}
