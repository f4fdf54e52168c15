import Foundation

let rig: Rig = try Rig()
let arguments: [String] = Array(CommandLine.arguments.dropFirst())
switch arguments.first {
case "footprint": try rig.printFootprint(of: arguments[1], count: arguments.last.flatMap { Int($0) })
case "soak": try rig.printSoak()
default:
    print("Frames of 1000x720 pixels on \(rig.renderer.device), \(ProcessInfo.processInfo.activeProcessorCount) cores")
    func wants(_ part: String) -> Bool { arguments.isEmpty || arguments.contains(part) }
    if wants("cairo") { try rig.compareWithCairo() }
    if wants("warm") { try rig.compareWithTrianglesAlone() }
    if wants("growth") { try rig.compareSizes() }
    if wants("memory") { try rig.compareMemory() }
}
