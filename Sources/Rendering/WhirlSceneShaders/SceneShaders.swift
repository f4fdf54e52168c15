import Foundation
import WhirlGraphics

/// The bundled scenes' Metal functions, translated ahead of time so that the gallery needs no compiler.
package enum SceneShaders {
    /// By name.
    package static let functions: [String: MetalFunction] = {
        let all: [MetalFunction]? = try? JSONDecoder().decode([MetalFunction].self, from: Data(translations.utf8))
        return Dictionary(uniqueKeysWithValues: (all ?? []).map { ($0.name, $0) })
    }()
}
