package android.system

object Os {
  val variables = mutableMapOf<String, String>()

  fun setenv(name: String, value: String, overwrites: Boolean) = variables.set(name, value)
}
