import Foundation
import WhirlGraphics
import WhirlSystem

/// Translates the `[[stitchable]]` functions of a `.metal` file to GLSL.
///
/// Metal is nearly C++, so clang checks it against our own headers and inlines it into LLVM's IR (`Compiling`). That
/// text is parsed (`Parsing`), lowered to scalars and structured control flow (`Lowering`), and written (`Writing`).
///
/// A `half` is computed as a `float`, except in constants.
package struct MetalTranslator: Sendable {
    /// The most seconds for one run of clang.
    package static let timeLimit: Int = 30
    /// The most lines of GLSL for one function. Nothing can interrupt a driver's compiler, and llvmpipe's takes about
    /// five seconds for this many.
    static let lineLimit: Int = 20_000

    let clang: URL?

    /// - Parameter searchPath: a list of folders such as `PATH`. The clang beside its Swift compiler is preferred,
    ///   because LLVM's text changes between releases.
    package init(searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "") {
        let swift: URL? = ChildProcess.locate("swiftc", in: searchPath)?.resolvingSymlinksInPath()
        clang = ChildProcess.locate("clang", in: "\(swift?.deletingLastPathComponent().path ?? ""):\(searchPath)")
    }

    /// Blocks while clang runs. Any number of translations may run at once.
    /// - Parameters:
    ///   - otherFiles: the library's `.metal` files. If this one uses something that it only declares, they are
    ///     compiled in order until that is found. So it is quickest to put the last result's dependencies first.
    ///   - includeFolders: where to look for headers that are not beside the file that includes them.
    ///   - unsavedTexts: texts to use in place of what files hold.
    package func translate(
        _ file: URL, otherFiles: [URL] = [], includeFolders: [URL] = [], unsavedTexts: [URL: String] = [:]
    ) -> MetalTranslation {
        let path: String = file.absoluteURL.standardized.path
        var translation = MetalTranslation()
        do {
            guard let clang else {
                throw Untranslatable("Metal files need clang, which comes with the Swift toolchain")
            }
            guard FileManager.default.isReadableFile(atPath: path) else {
                throw Untranslatable("cannot read this file")
            }
            var sources: [String: [UInt8]] = [:]
            for (file, text) in unsavedTexts { sources[file.absoluteURL.standardized.path] = Array(text.utf8) }
            var compilation = Compilation(
                clang: try Clang(program: clang, includeFolders: includeFolders), sources: sources)
            let others: [String] = otherFiles.map(\.absoluteURL.standardized.path).filter { $0 != path }
            let module: IR.Module = try compilation.module(for: path, otherFiles: others) ?? IR.Module()
            translation.errors = compilation.failures.map(\.error)
            translation.dependencies = compilation.files.subtracting([path]).sorted()
            for entryPoint in module.entryPoints {
                Self.add(entryPoint, of: module, from: compilation, path: path, to: &translation)
            }
        } catch {
            let message: String = (error as? Untranslatable)?.message ?? "cannot run clang: \(error)"
            translation.errors.append(MetalError(message, at: MetalLocation(path: path)))
        }
        return translation
    }

    private static func add(
        _ entryPoint: IR.EntryPoint, of module: IR.Module, from compilation: Compilation, path: String,
        to translation: inout MetalTranslation
    ) {
        let name: String = module.debugInfo.field("name", of: entryPoint.location) ?? ""
        let start: MetalLocation =
            module.debugInfo.callStack(of: entryPoint.location).first ?? MetalLocation(path: path)
        do throws(Untranslatable) {
            let function: GLSL.Function = try Lowering.lower(entryPoint.function.get(), in: module)
            let glsl: String = GLSLWriter.text(of: function)
            guard glsl.utf8.count(where: { $0 == UInt8(ascii: "\n") }) <= lineLimit else {
                throw Untranslatable("with its helpers written out, the function has more than \(lineLimit) operations")
            }
            translation.functions.append(
                MetalFunction(
                    name: name, kind: function.kind, parameters: function.parameters,
                    glsl: glsl, hasLoops: function.hasLoops, readsAnywhere: function.readsAnywhere, location: start))
        } catch {
            let place: MetalLocation =
                module.debugInfo.callStack(of: error.location).first { !compilation.clang.isOurs($0.path) } ?? start
            let causes: [Int] = compilation.failures.indices.filter { index in
                let failure: Compilation.Failure = compilation.failures[index]
                return error.isCompileError && failure.error.location.path == place.path
                    && failure.lines?.contains(place.line) == true
            }
            for index in causes { translation.errors[index].functions.append(name) }
            if causes.isEmpty { translation.errors.append(MetalError(error.message, at: place, functions: [name])) }
        }
    }
}
