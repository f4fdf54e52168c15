import Foundation
import WhirlFonts
import WhirlLoader
import WhirlPlayground
import WhirlSystem

StandardStream.prepare()

// A user's scene runs in a child process, which is this same executable. There, this call does not return.
SceneServer.runIfAsked { try AssetLibrary() }

do {
    try Invocation(arguments: Array(CommandLine.arguments.dropFirst())).run()
} catch {
    printDiagnostic("\(error)")
    exit(error is UsageError ? 2 : 1)
}
