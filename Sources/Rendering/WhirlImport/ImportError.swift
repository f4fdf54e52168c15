/// Why artwork could not be read, in one line for a person to read.
package struct ImportError: Error, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}
