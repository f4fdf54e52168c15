import Foundation

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
let parts: KeyValuePairs<String, @MainActor (Harness) throws -> Void> = [
    "cairo": { try $0.compareWithCairo() }, "growth": { try $0.compareSizes() }, "memory": { try $0.compareMemory() },
    "shaders": { try $0.compareShaders() },
]

switch arguments.first {
case "gallery": try measureGallery()
case "footprint": try Harness().printFootprint(of: arguments[1], count: arguments.last.flatMap { Int($0) })
case "soak": try Harness().printSoak()
default:
    guard Set(arguments).isSubset(of: parts.map(\.key)) else {
        FileHandle.standardError.write(Data("the parts are \(parts.map(\.key).joined(separator: ", "))\n".utf8))
        exit(2)
    }
    let harness = try Harness()
    print(
        "Frames of 1000x720 pixels on \(harness.renderer.device), \(ProcessInfo.processInfo.activeProcessorCount) cores"
    )
    for (name, run) in parts where arguments.isEmpty || arguments.contains(name) { try run(harness) }
}
