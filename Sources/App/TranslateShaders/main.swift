// Prints WhirlSceneShaders/Translations.swift for the Metal files that it is given. `make shaders` runs it.
import Foundation
import WhirlGraphics
import WhirlMetal
import WhirlSystem

let translations: [MetalTranslation] = CommandLine.arguments.dropFirst().map {
    MetalTranslator().translate(URL(filePath: $0))
}
if let error: MetalError = translations.flatMap(\.errors).first {
    try StandardStream.error.write("\(error)\n")
    exit(EXIT_FAILURE)
}
let functions: [MetalFunction] = translations.flatMap(\.functions).map { function in
    var portable: MetalFunction = function
    portable.location.path = URL(filePath: function.location.path).lastPathComponent
    return portable
}
let encoder = JSONEncoder()
encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
let json = String(decoding: try encoder.encode(functions), as: UTF8.self)
try StandardStream.output.write(
    """
    // Written by `make shaders`, from the Metal files under scenes/.
    let translations: String = #\"""
        \(json.replacing("\n", with: "\n    "))
        \"""#

    """)
