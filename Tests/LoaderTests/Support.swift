import Foundation
import Testing
import WhirlGraphics
import Workbench

@testable import WhirlLoader

func message(of work: () throws -> some Any) -> String {
    do {
        _ = try work()
        return "no error"
    } catch {
        return "\(error)"
    }
}

extension FileTarget {
    /// Against the executable that was built with the tests, with a cache of its own.
    init(_ paths: String..., view: String? = nil, cache: Folder) {
        self.init(paths: paths, view: view)
        installation = Installation(executable: URL(filePath: Program.whirl))
        installation.environment.merge(cache.cacheEnvironment) { $1 }
        hangLimit = 60
    }

    /// Compiles off the main actor, so that other tests go on meanwhile.
    @MainActor
    func scenes() async throws -> [LoadedScene] {
        _ = try await Task.detached {
            try ModuleBuilder(target: self, indexer: Indexer(installation: installation)).build()
        }.value
        return try open()
    }
}

extension RunningScene {
    func frame(at time: Double, input: [TimedInput] = []) -> SceneFrame {
        var request = FrameRequest(time: time, size: CGSize(width: 400, height: 400), input: input)
        request.wantsAccessibility = true
        return frame(for: request)
    }

    func text(at time: Double = 0) -> [String] { frame(at: time).report.accessibilityElements.map(\.label) }
}

@discardableResult
func newScene(at path: String, copying original: (folder: URL, view: String)? = nil) throws(LoadError) -> String {
    try NewFiles.allOrNone { files throws(LoadError) in try NewScene.write(at: path, copying: original, among: files) }
}
