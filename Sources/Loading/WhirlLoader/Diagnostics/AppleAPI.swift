import WhirlSourceIndex

/// Names from Apple's frameworks. The compiler cannot tell one that Whirl lacks from a slip of the pen, and these lists
/// can.
enum AppleAPI {
    /// Modules whose part Whirl plays without an import.
    static let needlessModules: Set<String> = names("PlaygroundSupport DeveloperToolsSupport SwiftUICore Symbols")

    static let missingFrameworks: Set<String> = names(
        """
        ARKit AVKit Accessibility ActivityKit AppIntents AppKit AppTrackingTransparency
        AudioToolbox AuthenticationServices BackgroundTasks CallKit CarPlay Charts CloudKit Cocoa CommonCrypto Contacts
        ContactsUI CoreBluetooth CoreData CoreHaptics CoreImage CoreLocation CoreLocationUI CoreML CoreMedia CoreMotion
        CoreNFC CoreSpotlight CoreText CoreTransferable CoreVideo CryptoKit Darwin EventKit EventKitUI FoundationModels
        GLKit GameController GameKit GameplayKit HealthKit HomeKit ImageIO ImagePlayground Intents LinkPresentation
        LocalAuthentication MapKit MediaPlayer MessageUI Metal MetalKit MetalPerformanceShaders MobileCoreServices
        ModelIO MultipeerConnectivity MusicKit NaturalLanguage Network ObjectiveC PDFKit PassKit PencilKit Photos
        PhotosUI QuickLook RealityKit RealityKitContent ReplayKit SafariServices SceneKit Security Spatial Speech
        SpriteKit StoreKit SwiftData SystemConfiguration TipKit Translation UniformTypeIdentifiers UserNotifications
        Vision VisionKit WatchConnectivity WatchKit WeatherKit WebKit WidgetKit
        """)

    private static let wrappedViews: String = "wrapped UIKit and AppKit views"

    /// Whether a name has the prefix of one of Apple's frameworks of classes, as `UIView` and `CALayer` do.
    private static func isFrameworkClass(_ name: String) -> Bool {
        name.contains(/^(UI|NS|CA|CI|CL|CM|CH|CT|AV|MK|SK|SCN|MTL|MTK|WK|PH|LA|UN|UT)[A-Z][a-z]/)
    }

    /// What an error shows that Whirl lacks, in words, or nil if it is about nothing that is known to be Apple's.
    static func lack(in error: Diagnostic) -> String? {
        if error.message.hasSuffix("conform to protocol 'UIViewRepresentable'") { return wrappedViews }
        if error.message.contains("Objective-C") { return "Objective-C" }
        if error.message.contains("'URLSession'") { return "Apple's URLSession" }
        if let name: Substring = error.message.prefixMatch(of: /reference to member '(\w+)' cannot be resolved/)?.1 {
            return members.contains(String(name)) ? "Apple's \(name)" : nil
        }
        guard let name: String = error.unknownWord else { return nil }
        if name.contains(/^(UI|NS)\w*Representable(Context)?$/) { return wrappedViews }
        guard let type: String = error.unknownMember?.type else {
            let isKnown: Bool =
                types.contains(name) || isFrameworkClass(name)
                || name.contains(/^(k?C[FGI][A-Z][a-z]|URLSession|URLRequest|simd_|_[A-Z]|os_|OS[A-Z][a-z])/)
            return isKnown ? "Apple's \(name)" : nil
        }
        if isFrameworkClass(type) { return "Apple's \(type).\(name)" }
        return members.contains(name) ? "Apple's \(name)" : nil
    }

    /// The word that a framework's members have in their names, such as "map" for MapKit.
    static func subject(ofModule name: String) -> String {
        name.replacing(/^Core|(Kit|sUI|UI|s)$/, with: "").lowercased()
    }

    /// Whether what an error names may be from a module that its file imports, and not from SwiftUI or UIKit.
    static func mayBeImported(_ error: Diagnostic) -> Bool {
        error.unknownName.map { !$0.hasPrefix("UI") && !types.contains($0) } ?? false
    }

    static func names(_ list: String) -> Set<String> {
        Set(list.split(whereSeparator: \.isWhitespace).map(String.init))
    }
}
