/// Why a window, a picture or a file could not be made, in one line for a person to read.
package struct RenderError: Error, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}
