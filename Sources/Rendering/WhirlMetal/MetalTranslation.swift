import WhirlGraphics

/// What came of one `.metal` file.
package struct MetalTranslation: Hashable, Codable, Sendable {
    /// The functions that were translated, in the order of the source.
    package var functions: [MetalFunction] = []
    package var errors: [MetalError] = []
    /// The paths of the user's other files that went into the result: headers, and `.metal` files with helpers.
    package var dependencies: [String] = []

    package init() {}
}

/// A mistake in a Metal file, or something in it that cannot be translated.
package struct MetalError: Error, Hashable, Codable, Sendable, CustomStringConvertible {
    package var message: String
    package var location: MetalLocation
    /// The stitchable functions that are missing because of it, where they are known.
    package var functions: [String]

    package init(_ message: String, at location: MetalLocation, functions: [String] = []) {
        self.message = message
        self.location = location
        self.functions = functions
    }

    package var description: String { "\(location): error: \(message)" }
}
