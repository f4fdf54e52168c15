import Foundation

/// The texts that an `.xcstrings` file has for its source language.
package struct StringCatalog: Sendable {
    /// One key's text, or its forms.
    package struct Entry: Decodable, Sendable {
        fileprivate struct Unit: Decodable {
            let value: String
        }

        fileprivate let stringUnit: Unit?
        /// By "plural" or "device", and then by a case such as "one" or "iphone".
        fileprivate let variations: [String: [String: Entry]]?
        /// What each `%#@name@` stands for.
        package let substitutions: [String: Entry]?
        /// For a substitution, the position of the argument that chooses its form, from 1.
        package let argNum: Int?

        /// The format for an iPhone, with the plural form that English has for a number.
        package func format(for number: Double?) -> String? {
            if let stringUnit { return stringUnit.value }
            let plurals: [String: Entry] = variations?["plural"] ?? [:]
            let devices: [String: Entry] = variations?["device"] ?? [:]
            let special: Entry? = number == 0 ? plurals["zero"] : number?.magnitude == 1 ? plurals["one"] : nil
            return (special ?? plurals["other"] ?? devices["iphone"] ?? devices["other"])?.format(for: number)
        }
    }

    private struct Contents: Decodable {
        struct Item: Decodable {
            let localizations: [String: Entry]?
        }

        let sourceLanguage: String
        let strings: [String: Item]
    }

    /// By key. A key that is its own text has no entry.
    package let entries: [String: Entry]

    package init(path: String) throws(AssetError) {
        do {
            let contents: Contents = try JSONDecoder().decode(
                Contents.self, from: Data(contentsOf: URL(filePath: path)))
            entries = contents.strings.compactMapValues { $0.localizations?[contents.sourceLanguage] }
        } catch is DecodingError {
            throw AssetError("\(path) is not a valid string catalogue")
        } catch {
            throw AssetError("cannot read \(path): \(error.localizedDescription)")
        }
    }
}
