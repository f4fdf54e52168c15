/// Why a user's files cannot be shown, in words for the user.
package struct LoadError: Error, Equatable, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }
}
