// As on Apple's systems, `import SwiftUI` also brings Foundation, Observation, Combine and UIKit.
@_exported import Foundation
@_exported import Observation
@_exported import WhirlCombine
@_exported import WhirlControls
@_exported import WhirlUIKit
@_exported import WhirlViews
