/// Why an asset cannot be found or read, in one line for a person to read.
package struct AssetError: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}
