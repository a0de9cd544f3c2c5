var U,Pn,ac,je,gr,co,Nn,so,Ln,wr,br,En,Ft=Symbol.for("pv"),uo={},po=[],lc=/^m(i|n|o|s|text|space)$/,Mn=Array.isArray,An=po.slice,et=Object.assign;function Qe(e){e&&e.parentNode&&e.remove()}function io(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ft,__v:s||++Pn,__i:-1,__u:0};return!s&&U.vnode&&U.vnode(i),i}function v(e){return e.children}function ao(e,t){this.props=e,this.context=t,this.__g=0}function tt(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&tt(e.__,e.__i+1)}function _r(e){(8&e.__g||(e.__g|=8,je.push(e),co++))&&gr==U.debounceRendering||((gr=U.debounceRendering)||queueMicrotask)(On)}function On(){try{for(var e,t,o,n,s,i,a,l=1;je.length;)if(U.__k&&U.__k(),je.length>l&&je.sort(Nn),e=je.shift(),l=je.length,e&&8&e.__g&&(s=e.__P)&&(n=(t=e.__v).__e,i=[],a=[],(o=et({constructor:Ft},t)).__v=t.__v+1,U.vnode&&U.vnode(o),xr(s,o,t,e.__n,s.namespaceURI,32&t.__u?[n]:null,i,n||tt(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,Vn(i,o,a),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(co=je.length)&&(gr||queueMicrotask)(On)}}function Fn(e,t,o,n,s,i,a,l,c,p,u){var m,f,d,h,g,_,T,w=n.__k||po;for(Mn(t)||(t=[t]),c=cc(o,t,w,c,_=t.length),m=0;m<_;m++)(d=o.__k[m])!=null&&(f=~d.__i&&w[d.__i]||uo,d.__i=m,T=xr(e,d,f,s,i,a,l,c,p,u),h=d.__e,(f.ref!=d.ref||8&f.__u)&&(f.ref&&yr(f.ref,null,d,f),d.ref&&u.push(d.ref,d.__c||h,d)),g=g||h,!(4&d.__u)||d.__v&&c&&c==f.__e&&typeof d.type=="function"?typeof d.type=="function"&&T!==void 0?c=T:h&&(c=h.nextSibling):c=$n(d,c,e,!f.__v),f.__&&(f.__=f.__e=null),d.__u&=-21);return o.__e=g,c}function cc(e,t,o,n,s){var i,a,l,c,p,u,m,f,d,h=o.length,g=h,_=0,T=0,w=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=w[i]=io(null,a):Mn(a)?a=w[i]=io(v,{children:a}):a.constructor===Ft&&a.__b?a=w[i]=io(a.type,a.props,a.key,a.ref,a.__v):w[i]=a,c=i+_,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=uc(a,o,c,g))&&(g--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?_--:p==c+1?_++:p!=c&&(p>c?_--:_++,T=1)):(~p||(s>h?_--:s<h&&_++),typeof a.type!="function"&&(a.__u|=4))):w[i]=null;if(T){for(u=[],m=[],i=0;i<s;i++)if((a=w[i])&&16&a.__u){for(_=0,f=u.length;_<f;)u[d=_+f>>1]<a.__i?_=d+1:f=d;u[_]=a.__i,m[i]=_+1}for(_=u.length;i--;)m[i]&&(m[i]==_?_--:w[i].__u|=4)}if(g)for(i=0;i<h;i++)!(l=o[i])||2&l.__u||(l.__e==n&&(n=tt(l)),vr(l,l));return n}function $n(e,t,o,n){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=$n(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=tt(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!n&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function uc(e,t,o,n){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(n>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function Sn(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function no(e,t,o,n,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||Sn(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||Sn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(a=br[t]||(br[t]=pc(t)),(e.__a||(e.__a={}))[t]=wr,i=t!=(t=t.replace(Ln,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function pc(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[so]==null)t[so]=wr++;else if(t[so]<this.__a[e])return;return o(U.event?U.event(t):t)}}}function xr(e,t,o,n,s,i,a,l,c,p){var u,m,f,d,h,g,_,T,w,k,y,C,x,P,A,N,$,Q,se=t.type;if(t.constructor!==Ft)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,m=i=[],u.nodeType==8?l=lo(u,i):i.push(u),l=i[0]||l),(u=U.__b)&&u(t);e:if(typeof se=="function"){f=a.length;try{if(T=t.props,w=(u=se.prototype)&&u.render,k=(u=se.contextType)&&n[u.__c],y=u?k?k.props.value:u.__:n,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(w?t.__c=d=new se(T,y):(t.__c=d=new ao(T,y),d.constructor=se,d.render=dc),k&&k.sub(d),d.state||(d.state={}),d.__n=n,d.__g|=8,d.__h=[],d.__k=[]),w&&(d.__s||(d.__s=d.state),se.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=et({},d.__s)),et(d.__s,se.getDerivedStateFromProps(T,d.__s)))),h=d.props,g=d.state,d.__v=t,o.__c){if(T!==h&&w&&!se.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(T,y),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(T,d.__s,y)===!1){t.__v!=o.__v&&(d.props=T,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(ie){ie&&(ie.__=t)}),po.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),l=tt(o);break e}d.componentWillUpdate&&d.componentWillUpdate(T,d.__s,y),w&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(h,g,_)})}else w&&!se.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),w&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=y,d.props=T,d.__P=e,d.__g&=-5,C=U.__r,x=w?1:25;do d.__g&=-9,C&&C(t),u=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--x);w&&(po.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(n=et({},n,d.getChildContext())),w&&o.__c&&d.getSnapshotBeforeUpdate&&(_=d.getSnapshotBeforeUpdate(h,g)),P=u&&u.type===v&&u.key==null?u.props.children:u,T.__P&&(u=l,s=(e=T.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(ie){ie&&vr(ie,ie)}),o.__k=null),l=o.__k&&tt(o,0)),l=Fn(e,P,t,o,n,s,i,a,l,c,p),T.__P&&(t.__e=null,l=u),t.__u&=-161,m&&m.some(Qe),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(ie){if(a.length=f,t.__v=null,c||i)if(ie&&ie.then){if(t.__u|=128|c,i){for(~($=i.indexOf(l||void 0))||($=i.length);(Q=i[$-1])&&Q.nodeType==8;)$--;for(;$<i.length;$++)if(Q=i[$])if(i[$]=null,A){if(Q==N)break}else{if(Q.nodeType!=8)break;Q.data.startsWith("$s")&&(N=lo(A=Q))}}if(!A){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;A=l}(u=lo(A=t.__c.__z||(t.__c.__z=A)))?(t.__e=A,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(Qe);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(ke){ke&&(ke.__=t)}),ie&&ie.then||In(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),U.__e(ie,t,o)}}else l=t.__e=mc(o.__e,t,o,n,s,i,a,c,p,e);return(u=U.diffed)&&u(t),l}function lo(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function In(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(In))}function Vn(e,t,o){for(var n=0;n<o.length;)yr(o[n++],o[n++],o[n++]);U.__c&&U.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){U.__e(i,s.__v)}})}function mc(e,t,o,n,s,i,a,l,c,p){var u,m,f,d,h,g,_,T,w=o.props||uo,k=t.props,y=t.type;if(y=="svg"?s="http://www.w3.org/2000/svg":y=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((h=i[u])&&(y?h.localName==y:h.nodeType==3)){e=h,i[u]=null;break}}if(!e){if(T=p.ownerDocument||document,!y)return T.createTextNode(k);e=T.createElementNS(s,y,k.is?k:p),l&&(U.__m&&U.__m(t,i),l=!1),i=null}if(y){if(p=y=="template"&&e.content||e,i=y=="textarea"&&k.defaultValue!=null?null:i&&An.call(p.childNodes),!l&&i)for(w={},u=0;u<e.attributes.length;u++)w[(h=e.attributes[u]).name]=h.value;for(u in w)h=w[u],u=="dangerouslySetInnerHTML"?f=h:u=="children"||u in k||u=="value"&&"defaultValue"in k||u=="checked"&&"defaultChecked"in k||no(e,u,null,h,s);for(u in k)h=k[u],u=="children"?d=h:u=="dangerouslySetInnerHTML"?m=h:u=="value"?g=h:u=="checked"?_=h:l&&typeof h!="function"||w[u]===h||no(e,u,h,w[u],s);m?(l||f&&(m.__html==f.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(f&&(e.textContent=""),(y=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&lc.test(y))&&(s="http://www.w3.org/1999/xhtml"),Fn(p,d,t,o,n,s,i,a,i?i[0]:o.__k&&tt(o,0),l,c),i&&i.some(Qe)),l&&y!="textarea"||(u="value",y=="progress"&&g==null?e.removeAttribute(u):g==null||g===e[u]&&(y!="progress"||g)||no(e,u,g,w[u],s),u="checked",_!=null&&_!=e[u]&&no(e,u,_,w[u],s))}else w===k||l&&e.data==k||(e.data=k);return e}function yr(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){U.__e(s,o)}}function vr(e,t,o){var n,s,i,a;if(U.unmount&&U.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||yr(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(l){U.__e(l,t)}n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&vr(n[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(s=lo(n,i=[]))&&(n==e.__e&&i.some(Qe),Qe(s),Qe(n)),Qe(e.__e)),e.__e=e.__c=e.__=null}function dc(e,t,o){return this.constructor(e,o)}function Un(e,t){var o,n,s,i;U.__&&U.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=io(v,{children:[e]}),s=[],i=[],xr(t,t.__k,n||uo,uo,t.namespaceURI,n?null:t.firstChild?An.call(t.childNodes):null,s,n?n.__e:t.firstChild,o,i),Vn(s,t.__k,i),t.__k.props.children=null}function mo(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&n.forEach(function(a){a.__g|=4,_r(a)})},this.sub=function(i){n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+En++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}U={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,n||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw co=0,e}},Pn=0,ac=function(e){return e!=null&&e.constructor===Ft},ao.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=et({},this.state)),typeof e=="function"&&(e=e(et({},o),this.props)),e&&(et(o,e),this.__v&&(t&&this.__k.push(t),_r(this)))},ao.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),_r(this))},ao.prototype.render=v,je=[],co=0,Nn=function(e,t){return e.__v.__b-t.__v.__b},so=Symbol(),Ln=/(PointerCapture)$|Capture$/i,wr=0,br={},En=0;var Dn=globalThis.document?.getElementById("modtime-report"),L=!!Dn,fc;async function Bn(e,t){let{title:o,has_trace:n,answers:s}=await(fc??=hc(Dn.textContent));if(e==="recordings")return{folders:[],folder_to_record_in:"",problems:[],default:o,recordings:[{id:o,run:"",worker:"",rank:null,job:null,cycle:1,written_ms:0,version:"",has_trace:n,is_unreadable:!1,ledger:null}],ledgers:[],has_diff:!!s.diff};let i=t.rows?null:s[`${e} ${t.module??""}`],a=s[e]?s[`${e} ${t.clock}`]??s[e]:i;if(!a)throw new Error("This report has such figures only for the heaviest single modules.");let{error:l}=a;if(l)throw new Error(l);return a}function hc(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var Xn,pe,Wn,kr=Object.is,It=0,Yn=[],fo=[],ee=U,Kn=ee.__r,Hn=ee.diffed,zn=ee.__c,Gn=ee.unmount;function Vt(e){var t=Xn++;ee.__h&&ee.__h(pe,t,It||e),It=0;var o=pe.__H||(pe.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function M(e){return It=1,gc(Zn,e)}function gc(e,t,o){var n,s=Vt(2);return s.t=e,s.__c||(s.__=[o?o(t):Zn(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);kr(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=pe,pe.__f||(pe.__f=!0,pe.shouldComponentUpdate=(n=pe.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=i;if(c.__.some(function(f){f.__N&&(p=!0,kr(f.__[0],f.__N[0])||(u=!0))}),n){var m=n.call(this,i,a,l);return p?m||u:m}return!p||u}))),s.__}function H(e,t){var o=Vt(3);!ee.__s&&Cr(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,pe.__H.__h.push(o))}function de(e,t){var o=Vt(4);!ee.__s&&Cr(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,pe.__h.push(o))}function I(e){return It=5,E(function(){return{current:e}},[])}function E(e,t){var o=Vt(7);return Cr(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function qe(e,t){return It=8,E(function(){return e},t)}function at(e){var t=pe.context[e.__c],o=Vt(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(pe)),t.props.value):e.__}function Jn(e){for(var t,o=[],n=function(){try{$t(t)}catch(s){e?ee.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=fo.shift();)n();fo=o}function bc(){var e;do for(Jn(1);e=Yn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some($t),t.__h.some(Tr),t.__h=[]}catch(o){t.__h=[],ee.__e(o,e.__v)}}while(fo.length)}ee.__k=Jn,ee.__r=function(e){Kn&&Kn(e);var t=e.__c,o=t.__H;o&&(pe==t?t.__h=[]:(o.__h.some($t),o.__h.some(Tr)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),pe=t,Xn=0},ee.diffed=function(e){Hn&&Hn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&qn(Yn.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),pe=null},ee.__c=function(e,t){t.some(function(o){try{o.__h.some($t),o.__h=o.__h.filter(function(n){return!n.__||Tr(n)})}catch(n){o.__h=[function(){throw n}]}}),zn&&zn(e,t)},ee.unmount=function(e){Gn&&Gn(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,qn(fo.push(s))}else $t(s)}catch(i){t=i}}),n.__H=void 0,t&&ee.__e(t,n.__v))};var jn=typeof requestAnimationFrame=="function";function _c(e){var t=function(){clearTimeout(o),jn&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=jn&&requestAnimationFrame(t)}function qn(e){e!=1&&Wn==ee.requestAnimationFrame||((Wn=ee.requestAnimationFrame)||_c)(bc)}function $t(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Tr(e){e.__c=e.__()}function Cr(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!kr(o,e[n])})}function Zn(e,t){return typeof t=="function"?t(e):t}var wc=Symbol.for("pv"),xc=0;function r(e,t,o,n,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:wc,__v:--xc,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),U.vnode&&U.vnode(p),p}var yc={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",range:"M5 3H2.5v10H5M11 3h2.5v10H11M6 8h4",path:"M1.5 4.5H6v7h4v-7h4.5",list:"M2.5 4h11M2.5 8h7.5M2.5 12h4",close:"M4 4l8 8M12 4l-8 8"};function G({name:e}){return r("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:r("path",{d:yc[e]})})}function R({label:e,icon:t,shortcut:o,isPressed:n,disabled:s,onClick:i}){return r("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":n,disabled:s,onClick:i,children:[t&&r(G,{name:t}),e]})}var vc=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6,min:6e7,h:36e8}),kc=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),Tc=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),Cc=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]),Rc=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function X(e){return e?ho(e,vc):{number:"0",unit:""}}function S(e){let{number:t,unit:o}=X(e);return`${t} ${o}`.trim()}function ct(e,t){return e===null?"unknown":S(e/t)}function Ut(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=ho(Math.abs(e),Tc);return{number:e<0?`-${t}`:t,unit:o}}function re(e){let{number:t,unit:o}=Ut(e);return`${t} ${o}`.trim()}function lt(e){return e<999.5?{number:e.toFixed(0),unit:""}:ho(e,Cc)}function Rr(e){return`${lt(e).number} ${lt(e).unit}`}function De(e){return e===0?S(0):`${e>0?"+":"\u2212"}${S(Math.abs(e))}`}function ut(e){return Rc.format(e)}function Le(e){return e>1?`per step, mean of ${te(e,"step")}`:""}function Ee(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function D(e){return e.charAt(0).toUpperCase()+e.slice(1)}function Qn(e){return e<1e3?{number:String(e),unit:""}:ho(e,kc)}function Be(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function J(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function te(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function ot(e){let t=new Set(e),o=e.filter(n=>!t.has(n+1));return e.filter(n=>!t.has(n-1)).map((n,s)=>n===o[s]?n:`${n}-${o[s]}`).join(",")}function b(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function ho(e,t){let[o,n]=t.find(([,i])=>e/i<999.5)??t.at(-1),s=e/n;return s<9.995?{number:s.toFixed(2),unit:o}:{number:s.toFixed(s<99.95?1:0),unit:o}}function pt(e,t){return t?`(unreadable) ${e}`:e}function go(e){let t=ot(e).replaceAll("-","\u2013").replaceAll(",",", ");return`${e.length>1?"steps":"step"} ${t}`}function Pr({fraction:e}){return r("progress",{"aria-label":"Reading the trace",value:e??0})}function Sr({isNested:e,text:t}){return e?r("p",{class:"title",children:t}):r("h1",{class:"title",children:t})}function mt({progress:e,isNested:t}){if(e===void 0)return r("div",{class:"notice loading",children:r(Sr,{isNested:t,text:"Loading\u2026"})});let o=Sc(e);return r("div",{class:"notice loading",children:[r(Pr,{fraction:e}),r(Sr,{isNested:t,text:o})]})}function Sc(e){return e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026"}function We({title:e,message:t,isNested:o,children:n}){return r("div",{class:"notice",role:"alert",children:[r(Sr,{isNested:o,text:e}),r("p",{class:"cause",children:b(t)}),r("div",{children:n})]})}function dt({onClick:e}){return L?null:r(R,{label:"Try again",onClick:e})}var bo=["tree","overview","ops","kernels","calls","memory","flame","timeline","diff","ranks","ledger"];function es(e,t){let o=(...p)=>p.some(u=>u in t&&t[u]!==e[u]),n=e.recording!==""&&o("recording","job"),s=n||"steps"in t,i=s||o("selected","phase","rangeName"),a=e.isPhaseOfLink&&t.view==="tree",l={...e,...o("view","memoryTable")&&{filter:"",tableSort:"",openRow:""},...n&&{device:"",callKinds:[],scrollPx:null,closedTracks:[]},...s&&{range:null,curveRange:null,moment:null,pick:null},...(i||o("view","filter"))&&{offset:0},...(i||a||o("clock","asRecorded"))&&{zoomedFrame:0,pickedFrame:null},...o("phase")&&{isPhaseOfLink:!1},...a&&{phase:null,isPhaseOfLink:!1},...t};return t.isPhaseOfLink||a?l:{...l,sort:Pc(e,l)}}function Pc(e,{sort:t,phase:o}){return t!==e.sort||o===e.phase?t:t?.by===(e.phase??"total")?{...t,by:o??"total"}:t}function ts(e,t){let o=["recording","job","ledger","view","focus","rangeName","arrivals"];return e.recording!==""&&o.some(n=>e[n]!==t[n])}function rt(e,t=!1){return{recording:e,job:t,ledger:"",steps:"",rangeName:""}}var nt=mo(!1);function F({request:e,fallbackAction:t,children:o}){let n=at(nt)||e.isLoading;return e.error?r(We,{isNested:!0,title:"This cannot be shown",message:e.error.message,children:[r(dt,{onClick:e.retry}),t]}):e.data?r("div",{class:"answer","aria-busy":e.isLoading,children:r(nt.Provider,{value:n,children:o(e.data)})}):r(mt,{isNested:!0,progress:e.progress})}function _e({request:e}){return e.error?r("span",{role:"alert",children:[r("span",{class:"warning",children:b(e.error.message)})," ",r("button",{type:"button",class:"link",onClick:e.retry,children:"Try again"})]}):null}var K=["forward","backward","recompute","communication"],_o=["host","device","critical"],Dt=["operator","range","optimizer","dataloader","runtime","kernel","copy"];var ft=["host","compute","communication","copy","gap","unexplained"];var os=["data","forward","recompute","backward","optimizer","communication","other","before_recording"],rs=["name","shape","module","site"];var ns=["modules","live","operators"];var ht="launched before recording",ss={odd_steps:"The Steps list shows such a step alone.",generation:"The Steps list has both.",graph_launch:"The tab looks for the capture in the log directory on each reload.",unlisted_device_time:"The kinds kernel and copy have all of it.",several_ledgers:"Choose another in the top bar.",several_recordings:"Choose another in the top bar.",one_rank:"The Ranks view would show that.",shown_rank:"Choose a worker to see one rank by itself.",several_runs:"Choose another in the top bar.",base_odd_steps:"The Steps list shows such a step alone.",new_odd_steps:"The Steps list shows such a step alone.",base_generation:"The Steps list has both.",new_generation:"The Steps list has both.",base_several_recordings:"Choose another in the top bar.",new_several_recordings:"Choose another in the top bar."};function V({notes:e,isAboutDevice:t}){let o=e.filter(n=>!n.is_routine||t&&n.code!=="as_recorded");return o.length?r("ul",{class:"notes","aria-label":"Notes",children:o.map(n=>r("li",{children:[r(G,{name:"info"}),b(n.message)," ",ss[n.code]]},n.code))}):null}function fe(e,t,o){let n=[t.map(({id:s})=>s),...e.map(s=>t.map(({value:i})=>i(s)))];return o&&n.push(["total",...t.slice(1).map(({id:s})=>o[s]??null)]),n.map(s=>s.map(Nc).join(",")+`
`).join("")}function Nc(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=b(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}var Lc="0.4",Ec=202,Ke=class extends Error{},is=new EventTarget;function as(e,t){is.addEventListener("answer",e,{once:!0,signal:t})}function ls(e){return Nr("recordings",new URLSearchParams,e,()=>{})}function cs(e,t){return Nr("ledger",new URLSearchParams({ledger:e}),t,()=>{})}function wo(e,t,o,n){let i=Object.entries(t).filter(([,a])=>a!==void 0&&a!=="").flatMap(([a,l])=>[l].flat().map(c=>[a,String(c)]));return Nr(e,new URLSearchParams([...i,["wait",Lc]]),o,n)}async function Nr(e,t,o,n){if(L)return await Bn(e,Object.fromEntries(t));for(;;){let s=await fetch(`${e}?${t}`,{signal:o}).catch(()=>{throw new Ke("TensorBoard does not answer. Is it still running?")});if(!s.ok){let a=await s.json().catch(()=>({}));throw a.error?new Error(a.error):new Ke(`TensorBoard answered with status ${s.status}.`)}is.dispatchEvent(new Event("answer"));let i=await s.json();if(s.status!==Ec)return i;n(i.progress)}}function Xe(e,t){let[o,n]=M(0),s=()=>n(c=>c+1),i=E(()=>new AbortController,[...t,o]),[a,l]=M({isLoading:!0});return H(()=>{let{signal:c}=i,p=u=>{c.aborted||l(({data:m})=>({data:m,...u,of:i}))};return e(c,u=>p({isLoading:!0,progress:u})).then(u=>p({isLoading:!1,data:u}),u=>{p({isLoading:!1,error:u}),u instanceof Ke&&as(s,c)}),()=>i.abort()},[i]),{...a.of===i?a:{data:a.data,isLoading:!0},retry:s}}var Lr=mo(null);function Me(){return at(Lr)}var Mc={links:!0,generation:!0,ledger:!0};function O({recording:e,job:t,selected:o,choices:n},s,i,a=[]){let l={recording:e.id,job:t?!0:void 0,steps:n.steps,range:s in Mc?void 0:n.rangeName,phase:n.phase??void 0,as_recorded:n.asRecorded||void 0,...Ac(o)},c=i===null?null:{...l,...i},p=[e,...a].map(({id:u,version:m})=>[u,m]);return Xe(async(u,m)=>c?wo(s,c,u,m):void 0,[JSON.stringify([c,p,t?.version])])}function Ac(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}var Te=L?window:window.parent;function gt(){return L||/^#?(modtime)?(&|$)/.test(Te.location.hash)}function us(e){H(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&gt()&&e(o)};return window.addEventListener("keydown",e),Te!==window&&Te.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),Te.removeEventListener("keydown",t)}},[e])}var ps="tooltips-closed";function ms(){if(![...document.querySelectorAll("[role=tooltip]")].some(t=>getComputedStyle(t).visibility==="visible"))return!1;document.body.classList.add(ps);for(let t of["pointermove","focusin"])addEventListener(t,()=>document.body.classList.remove(ps),{once:!0});return!0}var ds=".table, [role=treegrid], [role=application]";function j(e){us(t=>{if(Oc(t))return;let o=t.key==="Escape"&&ms()?()=>{}:e[t.key];o&&(t.preventDefault(),o(t))})}function Oc(e){let t=e.target;if(e.defaultPrevented||e.ctrlKey||e.metaKey||e.altKey||t.closest("input:not([role=switch]), select, dialog")||document.querySelector(":popover-open, dialog[open]"))return!0;if(e.key==="Enter")return t.closest("button, a, summary, [role=tab]")!==null;if(e.key!=="ArrowUp"&&e.key!=="ArrowDown")return!1;let o=t.closest(`[tabindex="0"]:not([role=tab]), ${ds}`);return o!==null&&!o.matches(ds)}function he({name:e,csv:t,label:o="Export CSV",request:n,source:s}){let i=at(nt)||!!(n?.isLoading||n?.error),a=Me(),l=()=>{i||$c(Fc(s??a.recording,e),t())};return j({x:l}),r(R,{label:o,disabled:i,icon:"download",shortcut:"x",onClick:l})}function Fc({id:e,run:t,worker:o},n){return`${["modtime",...(`${t} ${o}`.trim()||e.replace(/(\.(pt|trace|modtime|json|gz))+$/,"")).match(/[\p{L}\p{N}_]+/gu)??[],n].join("-")}.csv`}function $c(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=e,o.click(),URL.revokeObjectURL(o.href)}function Bt(e){let t=Math.floor(Math.log10(e));return[1,2,5,10].map(o=>o*10**t).find(o=>o>=e)}function xo(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,n)=>(n+1)*t)}var Ic=5,Vc=70,Uc=10;function fs(e){let[t=0,...o]=e.map(p=>p.longest_us),n=Math.max(...o,0),s=n>0&&t>2*n,i=Math.max(s?0:t,n,1),a=e.map(p=>p.mean_us).sort((p,u)=>p-u),l=a[a.length-1>>1]??0,c=l>0&&i>Uc*l;return{levels:c?Bc(l/2,i):Dc(i),isLogarithmic:c,label:p=>_s(X(p))}}function hs(e){return{levels:[0,...xo(e)],isLogarithmic:!1,label:t=>_s(Ut(t))}}function gs({levels:e,isLogarithmic:t},o){let n=t?Math.log:a=>a,[s,i]=[n(e[0]),n(e.at(-1))];return Math.min(Math.max((n(o)-s)/(i-s),0),1)}function bs(e,t){let o=Bt(Math.max(e*Vc/t,1));return Array.from({length:Math.ceil(e/o)},(n,s)=>s*o)}function Dc(e){let t=Bt(e/Ic);return Array.from({length:Math.ceil(e/t)+1},(o,n)=>n*t)}function Bc(e,t){let[o,n]=[Math.floor(Math.log10(e)),Math.ceil(Math.log10(t))];return Array.from({length:n-o+1},(s,i)=>10**(o+i))}function _s({number:e,unit:t}){return`${Number(e)} ${t}`.trim()}function yo(){let e=I(null),[t,o]=M(0);return de(()=>{let n=()=>o(e.current.clientWidth),s=new ResizeObserver(n);return n(),s.observe(e.current),()=>s.disconnect()},[]),[e,t]}function vo(e){return e.steps_are_updates?"step":"call"}function bt({first_step:e,steps:t},o){let[n,s]=[e,e+t-1].map(i=>i.toLocaleString("en"));return t>1?`${o}s ${n}\u2013${s}`:`${o} ${n}`}function Er(e){let t=[];for(let o of[...new Set(e)].sort((n,s)=>n-s)){let n=t.at(-1);n&&n.first_step+n.steps===o?n.steps++:t.push({first_step:o,steps:1})}return t}function ws({first_step:e,steps:t},o){return e<=o&&o<e+t}function Mr(e,t){let o=e.map(({first_step:n,steps:s})=>Math.max(n-t,t-(n+s-1),0));return o.indexOf(o.reduce((n,s)=>Math.min(n,s),1/0))}var Ar={left:56,right:16,top:20,bottom:22},xs=2;function ko(e){let{label:t,heightPx:o,stepCount:n,noun:s,axis:i,points:a,peakOf:l}=e,[c,p]=yo(),[u,m]=M(),{left:f,top:d}=Ar,[h,g]=[p-f-Ar.right,o-Ar.bottom],_=N=>f+N/n*h,T=N=>g-gs(i,N)*(g-d),w=Mr(a,u??0),k=a[w],y=_(k.first_step+k.steps/2),[C,x]=[D(bt(k,s)),e.details(k)],P=({clientX:N})=>{let $=N-c.current.getBoundingClientRect().left-f,Q=ke=>Mr(a,Math.floor(ke/h*n)),se=a.slice(Q($-xs),Q($+xs)+1),ie=a[Q($)];m(se.reduce((ke,it)=>l(it)>l(ke)?it:ke,ie).first_step)},A=N=>{if(N.key==="Escape")return m(void 0);let $=Wc(N,a.length);$&&(N.preventDefault(),m(a[Math.min(Math.max(w+$,0),a.length-1)].first_step))};return r("div",{ref:c,class:"job-chart",style:{height:`${o}px`},role:"slider",tabIndex:0,"aria-label":t,"aria-valuemin":0,"aria-valuemax":n-1,"aria-valuenow":k.first_step,"aria-valuetext":[C,...x].join(". "),onFocus:()=>m(k.first_step),onBlur:()=>m(void 0),onPointerLeave:()=>m(void 0),onPointerMove:P,onKeyDown:A,children:[h>0&&r("svg",{"aria-hidden":"true",children:[i.levels.map(N=>r("g",{class:"level",children:[r("path",{d:`M${f} ${Math.round(T(N))+.5}h${h}`}),r("text",{x:f-8,y:T(N)+4,children:i.label(N)})]},N)),bs(n,h).map(N=>r("g",{class:"tick",children:[r("path",{d:`M${_(N+.5)} ${g}v4`}),r("text",{x:_(N+.5),y:g+17,children:N?N.toLocaleString("en"):`${s} 0`})]},N)),e.draw({xOf:_,yOf:T,top:d,floor:g}),u!==void 0&&r("path",{class:"cursor",d:`M${y} ${d}V${g}`})]}),u!==void 0&&r("div",{class:"hover",style:{top:`${d}px`,...Kc(y,p)},children:[r("b",{children:C}),x.map(N=>r("div",{children:N},N))]})]})}function Wc(e,t){if(e.altKey||e.ctrlKey||e.metaKey)return;let o=Math.ceil(t/10);return{...{ArrowLeft:-1,ArrowRight:1,PageUp:-o,PageDown:o},Home:-t,End:t}[e.key]}function Kc(e,t){return e<t/2?{left:`${e+12}px`}:{right:`${t-e+12}px`}}var Hc=170;function ys({ledger:e}){let t=vo(e),o=e.device_memory.map(({step:a,allocated_bytes:l})=>({first_step:a,steps:1,bytes:l})),[n,s]=[o[0],o.at(-1)],i=({xOf:a,yOf:l,floor:c})=>{let u=`M${o.map(({first_step:m,bytes:f})=>`${a(m+.5)} ${l(f)}`).join("L")}h0`;return r("g",{class:"allocated",children:[r("path",{class:"area",d:`${u}V${c}H${a(n.first_step+.5)}z`}),r("path",{class:"line",d:u})]})};return r("section",{children:[r("h2",{children:["Device memory ",r("span",{class:"hint",children:["in tensors, at the end of a ",t]})]}),r(ko,{label:"Device memory",heightPx:Hc,stepCount:Math.max(e.step_count,s.first_step+1),axis:hs(o.reduce((a,{bytes:l})=>Math.max(a,l),1)),peakOf:({bytes:a})=>a,details:({bytes:a})=>[re(a)],noun:t,points:o,draw:i})]})}function _t({text:e}){return r(v,{children:[b(e.before),e.command&&r("code",{class:"command",children:b(e.command)}),b(e.after)]})}function vs({findings:e}){return r("section",{class:"job-findings","aria-label":"Findings",children:[r("h2",{children:["Findings ",e.length>0&&r("span",{class:"hint",children:"with gains for the whole job"})]}),!e.length&&r("p",{class:"hint",children:"None of the known problems was found."}),r("ul",{children:e.map(t=>r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:b(t.title)}),r("strong",{children:zc(t)})]}),r("p",{children:b(t.evidence)}),r("p",{class:"hint",children:r(_t,{text:t.advice_pieces})})]},t.code))})]})}function zc({gain_us:e,gain_bytes:t}){return e===null?`a fix frees up to ${re(t??0)}`:`a fix gains up to ${S(e)}`}function Y({amount:e}){return r("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",r("span",{class:"unit",children:e.unit})]})}function oe(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>b(t.short_name),isText:!0}}function To(e){return([t,o,n],s)=>({id:t,title:o,definition:n,value:s,show:i=>s(i)!==null&&e(s(i))})}var q=To(e=>r(Y,{amount:X(e)})),Ce=To(e=>r("span",{class:"size",children:r(Y,{amount:Ut(e)})})),ks=To(e=>Number(e.toPrecision(3))),He=To(Be);function Co(e){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e,show:t=>e(t)&&r("span",{class:`swatch ${e(t)}`,children:e(t)}),isText:!0}}function we([e,t,o],n,s){let i=l=>{let c=n(l);return c===null?null:s===0?0:100*c/s};return{id:e,title:t,definition:o,value:i,show:l=>i(l)!==null&&r("span",{class:"meter",style:{"--share":Math.min(i(l),100)/100},children:J(n(l),s)})}}function Ye(e){return He(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function ae([e,t,o],n){return{id:e,title:t,definition:o,value:n,show:i=>r("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:b(n(i)??""),children:r("bdi",{children:b(n(i)??"")})}),isText:!0}}var wt={startup:{title:"Start-up",colour:"before_recording",definition:"Everything before the model is first called."},training:{title:"Training",colour:"forward",definition:"Steps that update parameters."},inference:{title:"Inference",colour:"communication",definition:"Calls without gradients, and the time between them: evaluation or rollouts."},data:{title:"Data",colour:"data",definition:"Waiting for a DataLoader, and for its workers to start."},saving:{title:"Saving",colour:"optimizer",definition:"Writing checkpoints."},profiler:{title:"Profiler's pauses",colour:"compute",definition:"The time that modtime itself took to measure and to write."},other:{title:"Other",colour:"other",definition:"The rest."}},Gc=["startup","profiler"];function Ro({elapsed_us:e,job_us:t}){let o=n=>n.time_us;return[{id:"name",title:"Kind",definition:"Each instant of the process has one kind.",value:n=>n.name,show:n=>wt[n.name].title},q(["time_us","Time","In the whole job, on the host's clock."],o),we(["percent_of_all","Of all","Share of the elapsed time."],o,e),we(["percent_after_startup","After start-up","Share of the time without start-up and the profiler's pauses."],n=>Gc.includes(n.name)?null:n.time_us,t)]}function Je({segments:e,wholeUs:t}){return r("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:n,us:s})=>r("span",{class:n,style:{width:`${100*s/t}%`}},o))})}function Ae({segments:e}){return r("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:n})=>r("li",{class:`swatch ${o}`,children:[t," ",r(Y,{amount:X(n)})]},t))})}function Ts({ledger:e}){let t=Ro(e),o=e.kinds.map(({name:n,time_us:s})=>({label:n,colour:wt[n].colour,us:s}));return r("section",{children:[r("h2",{children:["Where the time went"," ",e.state==="running"&&r("span",{class:"hint",children:["until ",ut(e.written_ms)]})]}),r(Je,{segments:o,wholeUs:e.elapsed_us}),r("table",{class:"kinds-of-time","aria-label":"Kinds of time",children:[r("thead",{children:r("tr",{children:t.map(({id:n,title:s,definition:i})=>r("th",{title:i,children:s},n))})}),r("tbody",{children:e.kinds.map(n=>{let{title:s,colour:i,definition:a}=wt[n.name];return r("tr",{children:[r("th",{scope:"row",class:`swatch ${i}`,title:a,children:s}),t.slice(1).map(({id:l,show:c})=>r("td",{children:c(n)},l))]},n.name)})}),r("tfoot",{children:r("tr",{children:[r("th",{scope:"row",children:"Elapsed"}),r("td",{children:r(Y,{amount:X(e.elapsed_us)})}),r("td",{colSpan:2})]})})]})]})}var jc=216,qc=1,Xc=5,Yc=3,Jc=3;function Rs({ledger:e}){let{step_times:t,step_count:o,usual_step_us:n}=e,s=vo(e),i=`Time of each ${s}`,[a]=t;if(!a)return r("section",{children:[r("h2",{children:i}),r("p",{class:"hint",children:["No ",s," has ended."]})]});let l=fs(t),c=a.longest_us>l.levels.at(-1),p=a.steps>1,u=Er(e.steps),m=g=>e.steps.filter(_=>ws(g,_)),f=t.filter(g=>m(g).length),d=g=>{let _=Er(m(g));return g.steps===1?[S(g.mean_us),..._.length?["Recorded"]:[]]:[`Mean ${S(g.mean_us)}, longest ${S(g.longest_us)}`,..._.length?[`Recorded: ${Cs(_,s)}`]:[]]},h=g=>r(v,{children:[u.map(_=>r(Zc,{stretch:_,plot:g},_.first_step)),p&&r("path",{class:"longest",d:Or(t,"longest_us",g)}),r("path",{class:"mean",d:Or(t,"mean_us",g)}),r("path",{class:"recorded",d:Or(f,"mean_us",g)}),n!==null&&r("path",{class:"usual",d:`M${g.xOf(0)} ${g.yOf(n)}H${g.xOf(o)}`})]});return r("section",{children:[r("h2",{children:[i," ",r("span",{class:"hint",children:[te(o,s),l.isLogarithmic&&", on a logarithmic axis"]})]}),r(ko,{label:i,heightPx:jc,peakOf:g=>g.longest_us,stepCount:o,noun:s,axis:l,points:t,details:d,draw:h}),r("ul",{class:"legend",children:[p&&r("li",{class:"swatch mean",children:["mean of ",te(a.steps,s)]}),p&&r("li",{class:"swatch longest",children:"longest of them"}),n!==null&&r("li",{class:"swatch usual",title:"The mean, without data, slow steps and the profiler.",children:["usual ",s,": ",S(n)]}),u.length>0&&r("li",{class:"swatch recorded",children:["recorded: ",Cs(u,s)]}),c&&r("li",{children:[p?`One of ${bt(a,s)}`:D(bt(a,s))," ","is cut off: it took ",S(a.longest_us),"."]})]})]})}function Zc({stretch:e,plot:t}){let{xOf:o,top:n,floor:s}=t,[i,a]=[o(e.first_step),o(e.first_step+e.steps)],[l,c]=[(i+a)/2,Math.max(a-i,Yc)];return r("g",{class:"recorded",children:[r("rect",{x:l-c/2,y:n,width:c,height:s-n}),r("path",{d:`M${l} ${n-1}l-6 -10h12z`})]})}function Or(e,t,o){let{xOf:n,yOf:s,floor:i}=o,a=l=>{let c=n(l.first_step),p=n(l.first_step+l.steps)-c,u=p<Xc?Math.max(p,qc):p-1;return`M${c} ${i}V${Math.min(s(l[t]),i-1)}h${u}V${i}z`};return e.map(a).join("")}function Cs(e,t){let o=e.slice(0,Jc).map(n=>bt(n,t));return o.join(", ")+(e.length>o.length?" and others":"")}function So({request:e,source:t}){let o=e.data?{...e,isLoading:!1,error:void 0}:e;return r(F,{request:o,children:n=>r("div",{class:"ledger",role:"region","aria-label":"Ledger",tabIndex:0,children:[r("header",{children:[r("p",{class:"verdict",children:r("span",{children:r(_t,{text:n.sentence_pieces})})}),r(he,{name:"ledger",source:t,csv:()=>fe(n.kinds,Ro(n))})]}),r(V,{notes:n.notes}),e.error&&r("p",{class:"outdated",children:["These figures could not be updated. ",r(_e,{request:e})]}),r("div",{class:"columns",children:[r(Ts,{ledger:n}),r(Rs,{ledger:n}),r(vs,{findings:n.findings}),n.device_memory.length>0&&r(ys,{ledger:n})]})]})})}function Po(e){let t=Xe(async o=>e&&{id:e.id,ledger:await cs(e.id,o)},[e?.id,e?.version]);return{...t,data:t.data?.id===e?.id?t.data?.ledger:void 0}}function Ps({listing:e,ledger:t,choices:o,update:n,listingError:s}){let i=Po(t),a=o.ledger===t.id;H(()=>{a||n({view:"ledger"})},[a]);let l=e.recordings.findLast(c=>c.ledger===t.id);return r("div",{class:"recording",children:[r("div",{class:"top-bar ledger-bar",children:[r("h1",{children:"Ledger"}),e.ledgers.length>1?r("select",{"aria-label":"Job",value:t.id,onChange:c=>n({ledger:c.currentTarget.value}),children:e.ledgers.map(c=>r("option",{value:c.id,children:Ss(c)},c.id))}):r("span",{children:Ss(t)}),!l&&r("span",{class:"hint",children:"No step of this job has been recorded."}),e.recordings.length>0&&r("button",{type:"button",class:"link",onClick:()=>n(rt(l?.id??o.recording)),children:l?"Show its recording":"Show the recordings"})]}),r("div",{class:"listing-error warning",role:"status",children:s&&b(s.message)}),r(So,{request:i,source:t},t.id)]})}function Ss({run:e,worker:t,began_ms:o}){return b([...e==="."?[]:[e],t,ut(o)].join(" \xB7 "))}function Fr({ledgers:e,recordings:t}){let o=new Set(t.map(({ledger:n})=>n));return e.filter(({id:n})=>!o.has(n)).sort((n,s)=>s.began_ms-n.began_ms)}function Ns(e,t){let o=e.recordings.length?void 0:Fr(e)[0];return e.ledgers.find(({id:n})=>n===t)??o}function Qc(e){return`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler(${JSON.stringify(e)})):
    model(inputs).sum().backward()`}function Ls({listing:{folders:e,folder_to_record_in:t}}){return r("div",{class:"notice",children:[r("h1",{children:"No traces yet"}),r("p",{children:["There are none in ",r("code",{children:b(e.join(", "))}),". These three lines record one:"]}),r("pre",{children:Qc(t)}),r("p",{children:["The trace will then appear here. To see an example first, run ",r("code",{children:"modtime demo"}),"."]})]})}function ze(e,t){return e.some(o=>o.code===t)}function Es(e){let{recordingUs:t,notes:o,isAlwaysAsRecorded:n,isReport:s}=e;if(t===null)return"It was not measured for this recording, so it cannot be taken off.";if(n)return"This view always shows the recording itself.";if(ze(o,"cost_of_one_side"))return"It is not known for every recording that is compared, so it is taken off none.";if(s&&ze(o,"as_recorded"))return"This report was made with it left in."}var eu="The profiler slows down the program that it records. Off: that cost is taken off, to estimate the times without the profiler. On: the times exactly as they were recorded.";function Ms({isOn:e,reason:t,onChoose:o}){return t?r("span",{class:"as-recorded hint",title:`These times include the profiler's own cost. ${t}`,children:[r(G,{name:"info"}),"As recorded"]}):L?null:r("label",{class:"as-recorded",title:eu,children:[r("input",{type:"checkbox",role:"switch",checked:e,onChange:n=>o(n.currentTarget.checked)}),"As recorded"]})}var tu=["device","host","critical"];function As(e,t,o){let n={};e.device_us===null&&(n.device="device time not recorded"),e.critical_us===null?n.critical="critical time unknown: an earlier release wrote this summary, and its trace is not here":t.lacksCriticalTime&&(n.critical="this view has no critical time");let s=tu.filter(i=>!n[i]);return{current:s.find(i=>i===o)??s[0],offered:s,reasons:n}}function xe({label:e,options:t,isOn:o,isDisabled:n,onChoose:s}){return r("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,a,l])=>r("button",{type:"button",title:l,"aria-pressed":o(i),disabled:n?.(i),onClick:()=>s(i),children:a},a))})}function Os({clocks:{current:e,offered:t,reasons:o},onChoose:n}){return r(xe,{label:"Clock",options:[["device","Device",o.device??"Time of the GPU's kernels, copies and sets (d)"],["host","Host","Time that passes on the CPU, waits included (d)"],["critical","Critical",o.critical??"Time that holds the step up (d)"]],isOn:s=>s===e,isDisabled:s=>!t.includes(s),onChoose:n})}function z({target:e,children:t}){let{show:o}=Me(),n=e.view==="tree"?"Show in the tree":void 0;return r("button",{type:"button",class:"link",title:n,onClick:()=>o(e),children:t})}var Wt=[...K,"total","self","critical","calls","parameters","flops","rate","covered"],Oe=Object.fromEntries(Wt.map(e=>[e,null]));function Kt({phase:e}){return e?[e]:K}var B="outside:";function xt(e,t){return`${e}[${t}]`}function Fe(e){return e.kind==="range"||e.kind==="function"}function st(e){return e.kind==="part"||e.kind==="gathered"||Fe(e)}function Ht({figures:e}){return!!(e.total||e.critical)}function ye(e){return e.figures.total!==null}function Fs(e,t,o){let n=new Set(o.map(i=>e.modules[i].path));for(let{path:i,parent:a}of e.modules)n.has(a)&&n.add(i);let s=[...e.modules.filter(({path:i})=>!n.has(i)).map(({path:i,parts:a})=>({key:i,owner:i,parts:a})),...e.outside.filter(i=>!i.is_merged).map(({name:i,parts:a})=>({key:B+i,owner:i,parts:a}))];return e.outside.some(i=>i.is_merged)&&s.push({key:B,owner:"Outside modules",parts:e.loose_parts}),s.flatMap(({key:i,owner:a,parts:l})=>l.flatMap((c,p)=>K.some(m=>c[m][`${t}_us`]||c[m].critical_us)&&c.modules.some(m=>n.has(m))?[{key:xt(i,p),label:c.label,owner:a}]:[]))}var $r=6;function No({context:e,node:t}){let{tree:o,clock:n}=e,s=E(()=>Fs(o,n,t.members),[o,n,t]);return r(v,{children:[!ye(t)&&r("p",{class:"hint",children:[D(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&r("div",{class:"fused",children:[r("p",{class:"hint",children:[ye(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),r("ul",{"aria-label":"Fused kernels",children:s.slice(0,$r).map(({key:i,label:a,owner:l})=>r("li",{children:r(z,{target:{view:"tree",row:i},children:[b(a)," ",r("span",{class:"hint",children:["in ",b(l)]})]})},i))}),s.length>$r&&r("p",{class:"hint",children:["And ",s.length-$r," more."]})]})]})}var $s=.05,ou=110;function Is([e,t],o,n,s){let i=Math.max((t-e)*o,$s),a=e+(t-e-i)*n;return yt([a,a+i],s)}function Vs([e,t],o,n){let s=(t-e)*o;return yt([e+s,t+s],n)}function me([e,t],o){let n=Math.max((t-e)*o,($s-t+e)/2);return[e-n,t+n]}function yt([e,t],[o,n]){let s=Math.min(t-e,n-o),i=Math.min(Math.max(e,o),n-s);return[i,i+s]}function Lo([e,t],o){let n=Bt((t-e)*ou/o);if(!n||!Number.isFinite(n))return[];let s=Math.max(3-Math.floor(Math.log10(n)+1e-9),0),i=Math.max(Math.ceil(e/n),0);return Array.from({length:Math.max(Math.floor(t/n)-i+1,0)},(a,l)=>{let c=(i+l)*n;return{us:c,label:`${(c/1e3).toFixed(s)} ms`}})}function Us(e,t,o){let n=Ir(t,o);if(!n)return e;let s=o.startsWith("-")?-1:1,i=(a,l)=>a===l?0:a===null?1:l===null?-1:typeof a=="number"?s*(Number(l)-a):s*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>i(n.value(a),n.value(l)))}function Ir(e,t){return e.find(o=>o.id===t.replace(/^-/,""))}function Ds(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function Vr(e){return`"${e}"`}function zt(e,t,o=t){return/^".*"$/s.test(e.trim())?e.trim()===Vr(t):e.toLowerCase().split(/\s+/).filter(Boolean).every(s=>o.toLowerCase().includes(s))}function Bs(e,t,o){return o?e.filter(n=>zt(o,n.name,t(n))):e}function Ur(e){let t=JSON.stringify(e),o=0;for(let n=0;n<t.length;n++)o=Math.imul(o,31)+t.charCodeAt(n)|0;return(o>>>0).toString(36)}function Ws(e,t){return{view:e.view,arrivals:t.arrivals+1,...ru(e,t)}}function ru(e,t){if(e.view==="ledger")return{};if("row"in e){let{row:n,clock:s=t.clock,recording:i}=e,a={search:"",focus:"",fold:!1,byClass:!1,flat:!1},{phase:l=n.startsWith(B)?null:void 0}=e;return{...a,...l!==void 0&&{phase:l},selected:n,clock:s,...i&&{recording:i,job:!1}}}if("span"in e){let{span:n,call:s}=e;return{pick:s===void 0?{span:n}:{call:s},range:me(n,1),scrollPx:null}}if("phase"in e){let{phase:n}=e,s={groupBy:"name",kinds:[]};return n===t.phase?s:{...s,phase:n,isPhaseOfLink:!0}}let o=Vr(e.name);return e.view==="calls"?{filter:o,callKinds:[e.kind]}:e.view==="ops"?{filter:o,groupBy:e.groupBy}:{filter:o,pick:"first match"}}function Ks({ledger:e,firstStep:t}){let o=e?.caveats.find(({first_step:n})=>n===t);return o?r("p",{class:"not-the-job",children:[r(G,{name:"info"}),r("span",{children:[r(_t,{text:o.sentence_pieces})," ",r(z,{target:{view:"ledger"},children:"Show the ledger"})]})]}):null}function vt(e,t){return e.kind==="range"&&e.label!==t.rangeName&&!L}function kt(e){return{rangeName:e.label,selected:"",search:""}}function nu(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}function Re(e){return e.includes(null)?null:nu(e)??0}var su=0xcbf29ce484222325n,iu=0x100000001b3n;function Gt(e,t,o){if(!t.length)return[];let[n,s]=[Dr(e.key,t),new Set(o.minorParts.get(e.key))],i=[],a=[];for(let[l,c]of t.entries()){let p={...au(e,c,o),key:n[l],isMinor:s.has(l)},u=c.parents.length;a[u]=p,Ht(p)&&(a[u-1]?.children??i).push(p)}return i}function Dr(e,t){let o=[e];return t.map((n,s)=>{let i=n.parents.length,a=Hs(n)?lu(`${o[i]} ${n.kind} ${n.label}`):s;return o[i+1]=xt(e,a)})}function Br(e,t){return Eo(e,`${t.clock}_us`,t)}function au(e,t,o){let n=Hs(t),s=`${o.clock}_total_us`,i={...Oe,total:Eo(t,s,o),self:n&&Br(t,o),critical:Eo(t,"critical_total_us",o)};for(let p of Kt(o))i[p]=Eo(t,s,o,[p]);let a=n?[e.path,...t.parents,t.label]:void 0,l=t.modules.length?`fused: ${t.modules.join(", ")}`:t.label,c=e.key!==B&&e.key.startsWith(B);return{kind:n??"part",label:t.label,path:a?.join(" > ")??l,trail:a,outsideRow:c?e.path:void 0,className:null,members:[],figures:i,work:null,reasons:{},children:[]}}function Eo(e,t,o,n=Kt(o)){let s=a=>o.phase==="forward"&&e.only_forward||e[a],i=Re(n.map(a=>s(a)[t]));return i===null?null:i/o.steps}function Hs({kind:e}){return e==="range"||e==="function"?e:null}function lu(e){let t=su;for(let o of e)t=BigInt.asUintN(64,(t^BigInt(o.codePointAt(0)))*iu);return t.toString(36)}function Z(e,t){return e===null?null:e/t}var cu={...Wr(()=>0),counted_host_us:0};function zs(e,t,o=K){return o.some(n=>e[n].flops===null)?null:qs(n=>o.includes(n)?{...Wr(s=>(e[n][s]??0)/t),counted_host_us:Z(e[n].counted_host_us,t)}:cu)}function Gs(e){return!e.length||e.includes(null)?null:qs(t=>js(e.map(o=>o[t])))}function Mo(e,t=K){return e&&js(t.map(o=>e[o]))}function Ao(e){let t=e?.counted_device_us?"device":"host";if(!e?.flops)return null;let[o,n]=[e[`${t}_us`],e[`counted_${t}_us`]];if(!o||n===null)return null;let s=Math.min(n/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:s}}function js(e){let t=n=>e.reduce((s,i)=>s+(i[n]??0),0),o=e.every(n=>n.counted_host_us!==null);return{...Wr(t),counted_host_us:o?t("counted_host_us"):null}}function Wr(e){return{flops:e("flops"),host_us:e("host_us"),device_us:e("device_us"),counted_device_us:e("counted_device_us")}}function qs(e){return{forward:e("forward"),backward:e("backward"),recompute:e("recompute"),communication:e("communication")}}function Xs(e,t){let o=e.outside.filter(p=>Ht(jt(p,t))&&p.name!==ht),n=o.map(p=>jt(p,t).figures),s=p=>Re(n.map(u=>u[p])),i={total:s("total"),critical:s("critical"),flops:s("flops")},a=Kr(B,"Outside modules",i,t),l=o.filter(p=>p.is_merged),c=[...o.filter(p=>!p.is_merged).map(p=>uu(p,t)),...l.length?Gt(a,e.loose_parts,t):[],...l.map(p=>pu(p,t))];return{...a,children:c}}function Ys(e,t){let o=e.outside.find(({name:s})=>s===ht),n=o&&jt(o,t);return n&&Ht(n)?n:void 0}function jt(e,t){let o=t.phase?e.phases[t.phase]:e,n=i=>o?Z(o[i],t.steps):0,s={total:n(`${t.clock}_us`),critical:n("critical_us"),flops:n("flops")};return Kr(B+e.name,e.name,s,t)}function uu(e,t){let o=jt(e,t);return{...o,parts:Gt(o,e.parts,t)}}function pu(e,t){let{key:o,label:n,figures:s}=jt(e,t),i=(c,p)=>{let u=Re(e.parts.map(m=>Br(m,{...t,clock:p})));return c===null||u===null?null:Math.max(Math.round(1e3*t.steps*(c-u)),0)/1e3/t.steps},a=i(s.total,t.clock),l={total:a,self:a,critical:i(s.critical,"critical")};return{...Kr(o,n,l,t),whole:s}}function Kr(e,t,o,{phase:n}){return{key:e,kind:"outside",label:t,path:t,className:null,members:[],figures:{...Oe,...o,...n&&{[n]:o.total}},work:null,reasons:{},children:[]}}function Tt(e){let[t,o]=[Js(e),{...Oe}];for(let n of Wt){let s=n==="parameters"?e:t;o[n]=Re(s.map(i=>i.figures[n]))}return{...o,...Hr(Zs(e))}}function Hr(e){let t=Mo(e),o=Ao(t);return{flops:t?.flops??null,rate:o?.perSecond??null,covered:o?100*o.covered:null}}function zr(e,t){let o=t.map(m=>m.members[0]),n=new Set(o),s=new Map(e.members.map((m,f)=>[m,e.inside[f]??null])),i=m=>{let f=s.get(m)??null;return f!==null&&(n.has(f)||i(f))},a=t.filter(m=>!i(m.members[0])),[l,{self:c,calls:p}]=[Tt(a),Tt(t)],u=a.length===1||e.parameters_add_up&&a.every(m=>s.get(m.members[0])===null);return{key:Gr(e),kind:"class",label:e.name,path:e.name,className:null,count:t.length,isBlank:t.every(m=>m.isBlank),members:o,figures:{...l,self:c,calls:p,parameters:u?l.parameters:null},work:Zs(a),reasons:mu(a),children:t}}function Gr({name:e}){return`class:${e}`}function Js(e){return e.some(ye)?e.filter(ye):e}function Zs(e){return Gs(Js(e).map(t=>t.work))}function mu(e){let t=e.find(n=>!n.reasons.forward)??e[0],o=K.filter(n=>e.every(s=>s.reasons[n]));return Object.fromEntries(o.map(n=>[n,t.reasons[n]]))}function ei({tree:e,marks:t},o,n){let s=t.clocks[o],i=new Map(Object.entries(s.minor_parts)),a={clock:o,phase:n,steps:e.steps.length,minorParts:i},l=[],c=new Map,p=e.modules.map((f,d)=>{let h=Qs(f,{key:f.path,path:f.path},[d],a);return c.set(f.path,h),(c.get(f.parent)?.children??l).push(h),h});for(let f of t.named_after_class)p[f].isNamedAfterClass=!0;let u=({name:f,members:d,stands_out:h,fold:g})=>{let _=p[d[0]];return{...g?{...Qs(t.sums[g.sum],g,d,a),kind:"fold",count:d.length,isNamedAfterClass:_.isNamedAfterClass}:_,label:f,standsOut:h,children:[]}},m;return{modules:l,byIndex:p,folded:()=>m??=du(s.folded,u),classes:t.classes,outside:Xs(e,a),earlier:Ys(e,a)}}function du(e,t){let[o,n]=[[],[]];for(let s of e){let i=n[s.indent]=t(s);(n[s.indent-1]?.children??o).push(i)}return o}function Qs(e,{key:t,path:o},n,s){let{clock:i,steps:a}=s,l=Kt(s),c=m=>Z(Re(l.map(f=>e[f][m])),a),p=zs(e,a,l),u={...Oe,total:c(`${i}_us`),self:c(`${i}_self_us`),critical:c("critical_us"),calls:Z(e.calls,a),parameters:e.parameters,...Hr(p)};for(let m of l)u[m]=Z(e[m][`${i}_us`],a);return{key:t,kind:"module",label:e.name,path:o,className:e.class,isShared:e.shared,isBlank:e.is_blank,members:n,figures:u,work:p,reasons:e.reasons,children:[],parts:Gt({key:t,path:o},e.parts,s)}}function jr(e){return e.map(t=>({...t,children:[...t.parts??[],...jr(t.children)]}))}function Oo(e){return{...e,label:e.path,isListed:!0,children:[]}}function $e(e,t){for(let o of e)t(o)!==!1&&$e(o.children,t)}function Se(e,t){for(let o of e){if(o.key===t)return[o];let n=Se(o.children,t);if(n.length)return[o,...n]}return[]}var ti="",oi={rows:new Map,subtrees:new Map};function Fo(e,t,o){let n=new Map(e.rows);for(let s of t)n.set(s.key,o);return{...e,rows:n}}function ri(e,t,o){let[n,s]=[new Map(e.rows),new Map(e.subtrees)];return $e([t],i=>{n.delete(i.key),s.delete(i.key)}),{rows:n,subtrees:s.set(t.key,o)}}function ni(e){return{rows:new Map,subtrees:new Map([[ti,e]])}}function qt(e,t="total"){let o=s=>s.figures[t]??0;if(!e.length)return[];let n=e.reduce((s,i)=>o(i)>o(s)?i:s);return[n.key,...o(n)?qt(n.children,t):[]]}function si(e,t,o){let n=[],s=(i,a,l)=>i.forEach((c,p)=>{let u=t.subtrees.get(c.key)??l,m=t.rows.get(c.key)??u??o.has(c.key),f={node:c,level:(a?.level??0)+1,position:p+1,siblings:i.length,isOpen:m&&c.children.length>0,parent:a};n.push(f),f.isOpen&&s(c.children,f,u)});return s(e,void 0,t.subtrees.get(ti)),n}function qr(e){return e.map(t=>{if(t.isMinor||!t.children.length)return t;let o=qr(t.children),n=o.filter(a=>a.isMinor);if(n.length<2)return{...t,children:o};let s=o.filter(a=>!a.isMinor),i=s.map(st).lastIndexOf(!0)+1;return s.splice(i,0,fu(t,n)),{...t,children:s}})}function fu(e,t){let o=`${t.length} small functions`,n=[...e.trail??[e.path],o];return{key:st(e)?`${e.key.slice(0,-1)}small]`:xt(e.key,"small"),kind:"gathered",label:o,path:n.join(" > "),trail:n,className:null,members:[],figures:Tt(t),work:null,reasons:{},children:t}}function ii(e,t){let o=t.toLowerCase(),n=new Set,s=0,i=(l,c)=>l.flatMap(p=>{let u=i(p.children,!1),m=hu(p,o);return m&&p.kind!=="class"&&(s+=1),u.length?(n.add(p.key),[m&&!c?p:{...p,children:u}]):m?[p]:[]});return{nodes:i(e,!0),ancestors:n,matches:s}}function hu(e,t){let o=e.path.toLowerCase(),n=o.lastIndexOf(t);return n>=0&&n+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function Xr(e,t){if(!t)return e;let o=({figures:n})=>{let s=n[t.by];return s===null?Number.MAX_VALUE:t.ascending?s:-s};return e.map(n=>({...n,children:Xr(n.children,t)})).sort((n,s)=>o(n)-o(s))}function ai(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function $o(e,t){let{outside:o}=e,n=t.search.trim(),s=gu(e,t),i=bu(e,s.at(-1),Yr(t));t.flat?i=ci(i).map(Oo):t.byClass&&(i=_u(e,i));let a=Ct(t)?qt(i,"self").slice(0,1):qt(i),l=!s.length&&!t.flat&&o.children.length>0;if(i=jr(l?[...i,o]:i),n){let{nodes:p,ancestors:u,matches:m}=ii(i,n),f=t.byClass?wu(e,p):p;return{roots:li(f,t),openByDefault:u,slowest:a,trail:s,matches:m}}let c=new Set([B,...o.children.filter(p=>!Fe(p)).map(p=>p.key),...qt(o.children.filter(Fe)),...Ct(t)?[]:a]);return i=li(qr(i),t),{roots:i,openByDefault:c,slowest:a,trail:s,matches:null}}function Ct({flat:e,byClass:t}){return e||t}function Yr(e){return e.fold&&!e.search.trim()&&!Ct(e)}function Io(e){let{sort:t,phase:o}=e;if(!t)return Ct(e)?{by:"self",ascending:!1}:null;let n=["total",...K].includes(t.by);return o&&n?{...t,by:o}:t}function li(e,t){let o=Xr(e,Io(t)),n=s=>s.kind==="outside";return[...o.filter(s=>!n(s)),...o.filter(n)]}function gu(e,{focus:t,fold:o}){if(!t)return[];let n=Se(e.modules,t);return n.length||!o?n:Se(e.folded(),t)}function bu(e,t,o){if(!t)return o?e.folded():e.modules;let n=t.members.map(a=>e.byIndex[a]);if(t.kind==="fold")return o?[t]:n.map(a=>({...Oo(a),children:a.children}));if(!o)return n;let[s,i]=[ui(n),[]];return $e(e.folded(),a=>a.members.every(l=>s.has(l))?(i.push(a),!1):!0),i.length?i:n}function _u(e,t){let o=ui(t);return e.classes.flatMap(n=>{let i=n.members.filter(a=>o.has(a)).map(a=>Oo(e.byIndex[a]));return i.length?[zr(n,i)]:[]})}function wu({classes:e},t){let o=new Map(e.map(n=>[Gr(n),n]));return t.map(n=>n.kind==="class"?zr(o.get(n.key),n.children):n)}function ci(e){let t=[];return $e(e,o=>{t.push(o)}),t}function ui(e){return new Set(ci(e).flatMap(t=>t.members))}var Rt=B+ht;function Xt(e,t){let o=e.outside.find(({name:n})=>n===ht);return((e.total[`${t}_us`]??0)-(o?.[`${t}_us`]??0))/e.steps.length}function pi({tree:e,marks:t},{modules:o,outside:n},s,i){let a=Xt(e,s),l=e.total.critical_us===null?null:Xt(e,"critical"),c=Z(e.total.flops,e.steps.length),p={...Oe,total:a,critical:l,flops:c};if(i){let u=[...o.filter(m=>!m.isBlank),n];for(let m of["total","critical","flops"])p[m]!==null&&(p[m]=Re(u.map(f=>f.figures[m])));p[i]=p.total}return{figures:p,wholeUs:a,criticalUs:l,isStep:t.clocks[s].is_step}}function mi(e,t,o,n){if(!n)return;let{modules:s,outside:i}=e,a=m=>Se([...s,i],m).at(-1)??Se(t,m).at(-1)??Se($o(e,{...o,search:""}).roots,m).at(-1),l=a(n);if(l&&!st(l))return l;let c=n.replace(/\[\w+\]$/,""),p=c===n?void 0:a(c);if(p||!c.startsWith(B))return p;let u=c.slice(B.length);return{...i,key:c,label:u,path:u,children:[]}}function di(e,t,o,n){let{phase:s,fold:i,byClass:a,flat:l,search:c,sort:p}=o,u=E(()=>ei(e,t,s),[e,t,s]),m=E(()=>$o(u,o),[u,i,o.focus,a,l,c,p]),{roots:f,trail:d}=m,h=xu(o),g=o[h],_=E(()=>si(f,g,m.openByDefault),[m,g]),T=_.findIndex(x=>x.node.key===o.selected),w=_[T],k=(x,P)=>n({[h]:x,...P&&{selected:P.key}});H(()=>{let x=w?[]:Se(f,o.selected).slice(0,-1);x.length&&k(Fo(g,x,!0))},[m,o.selected,o.arrivals]);let y=x=>x.key!==o.focus&&(x.kind==="module"||x.kind==="fold"),C=x=>n({focus:x?.key??"",search:"",expansion:x?Fo(o.expansion,[x],!0):o.expansion});return{...m,sort:Io(o),rows:_,selected:w,selectedIndex:T,forest:u,footer:E(()=>pi(e,u,t,s),[u]),subject:E(()=>mi(u,f,o,o.selected),[m,o.selected]),select:x=>x&&n({selected:x.node.key}),setOpen:({node:x},P)=>k(Fo(g,[x],P),x),setSubtreeOpen:({node:x},P)=>k(ri(g,x,P),x),setAllOpen:x=>k(ni(x),x?void 0:Se(f,o.selected)[0]),sortBy:x=>n({sort:ai(Io(o),x)}),search:x=>n({search:x,searchExpansion:oi}),toggleClasses:()=>n({byClass:!o.byClass,flat:!1}),toggleFlat:()=>n({flat:!o.flat,byClass:!1,sort:null}),canSelectRange:x=>vt(x,o),selectRange:x=>n(kt(x)),canFocus:y,focus:C,focusOnParent:()=>C(d.at(-2))}}function xu({search:e,byClass:t,flat:o}){return e.trim()?"searchExpansion":t||o?"classExpansion":"expansion"}var Ie=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],ve=[[["/"],"Filter by name"]],Vo=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]];function le(e){let{text:t,label:o="Filter by name",placeholder:n=o,onInput:s,onLeave:i,children:a}=e,l=I(null);return j({"/":()=>{l.current?.focus(),l.current?.select()}}),r("div",{class:"search",children:[r(G,{name:"search"}),r("input",{ref:l,type:"search","aria-label":o,placeholder:n,spellcheck:!1,value:t,onInput:p=>s(p.currentTarget.value),onKeyDown:p=>{p.isComposing||!["Escape","Enter","ArrowDown"].includes(p.key)||(p.preventDefault(),p.key==="Escape"&&s(""),l.current.blur(),i?.())}}),a,!t.trim()&&r("kbd",{"aria-hidden":"true",children:"/"})]})}function St(e,t,o){return t.includes(o)?t.filter(n=>n!==o):e.filter(n=>n===o||t.includes(n))}function Pe(e){return e==="kernel"||e==="copy"}var yu={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function vu(e){return e==="runtime"||Pe(e)}function Uo({chosen:e,hasDevice:t,onChoose:o}){let n=Dt.filter(i=>t||!vu(i)||e.includes(i)),s=i=>{let a=St(Dt,e,i);a.length&&o(a)};return r(xe,{label:"What to list",options:n.map(i=>[i,yu[i]]),isOn:i=>e.includes(i),onChoose:s})}function Do({value:e,onCommit:t,...o}){let[n,s]=M();return r("input",{type:"number",...o,value:n??String(e??""),onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),t(i.currentTarget.valueAsNumber)},onBlur:()=>s(void 0)})}function ge({name:e,clock:t}){let o=ku(Me().tree,e),n=o.startsWith(B)?o.slice(B.length):o;return r(z,{target:{view:"tree",row:o,clock:t},children:b(n)})}function ku(e,t){return e.outside.some(n=>n.name===t)&&e.modules.every(n=>n.path!==t)?B+t:t}var fi=200;function hi(e){let t=document.activeElement,n=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];n[Math.max(n.indexOf(t)+e,0)]?.focus()}function ne(e){let{label:t,rows:o,columns:n,sort:s,onSort:i,depth:a,details:l}=e,{choices:c,update:p}=Me(),u=E(()=>c.openRow?o.findIndex(y=>Ur(y)===c.openRow):-1,[o,c.openRow]),m=o[u],f=y=>p({openRow:y===m?"":Ur(y)}),[d,h]=M(fi),g=Math.max(d,u+1),_=I(null);if(de(()=>{for(let y of[_.current,_.current?.previousElementSibling])y?.scrollIntoView({block:"nearest"})},[c.openRow,m===void 0]),j({ArrowDown:()=>hi(1),ArrowUp:()=>hi(-1)}),!o.length){let y=c.phase?`, among them the phase \u201C${c.phase}\u201D`:"";return r("p",{class:"empty",children:["No rows for this selection and these choices",y,"."]})}let[T,...w]=n,k=({id:y,title:C,definition:x,isText:P})=>{let A=s===`-${y}`,[N,$]=P?["ascending","descending"]:["descending","ascending"],Q=A?$:N,se=s===y||A;return r("th",{class:P?"text":"",title:x,"aria-sort":se?Q:void 0,children:i?r("button",{type:"button",onClick:()=>i(y),children:[C,se&&r(G,{name:"arrow"})]}):C},y)};return r("div",{class:"table",children:[r("table",{"aria-label":t,children:[r("thead",{children:r("tr",{children:n.map(k)})}),r("tbody",{children:o.slice(0,g).map((y,C)=>r(v,{children:[r("tr",{class:"entry",onClick:()=>f(y),children:[r("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(y)??0,20)},children:r("button",{type:"button","aria-expanded":y===m,title:b(y.name),children:[!a&&r(G,{name:"chevron"}),r("span",{children:T.show(y)})]})}),w.map(({id:x,show:P,isText:A})=>r("td",{class:A?"text":"",children:P(y)},x))]}),y===m&&r("tr",{ref:_,class:"opened",children:r("td",{colSpan:n.length,children:r("div",{children:[r("code",{children:b(y.name)}),l(y)]})})})]},C))})]}),o.length>g&&r("button",{type:"button",class:"link more",onClick:()=>h(g+fi),children:["Show more (",te(o.length-g,"row")," left)"]})]})}function gi({calls:e},t){let o=a=>l=>Pe(l.kind)?null:l[a],n=(a,l,c)=>({id:a,title:l,definition:c,value:p=>p[a],show:p=>b(String(p[a]))}),s=[q(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),q(["device_self_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],i=ae(["shapes","Input shapes","Of the inputs that are tensors."],a=>Ee(a.shapes));return[oe("Name"),ae(["module","Module","The module or outside row that owns it."],a=>a.module),Co(a=>a.phase),n("step","Step","The profiler's step."),n("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},q(["host_us","Host","Host time with the calls inside it."],o("host_us")),q(["host_self_us","Self host","Host time without them."],o("host_self_us")),...t?s:[],...e.some(a=>a.shapes)?[i]:[]]}var Bo=200,Tu=["operator","range","optimizer","dataloader"];function bi({context:e}){let{choices:t,update:o,tree:n}=e,s=t.callKinds.length?t.callKinds:Tu,i=n.total.device_us!==null,a={kinds:s.join(),search:t.filter,offset:t.offset,limit:Bo},l=O(e,"calls",a),{data:c}=l,p=c?gi(c,i):[],u=Math.max(Math.ceil((c?.count??0)/Bo),1),m=Math.floor(t.offset/Bo)+1,f=d=>o({offset:(Math.min(Math.max(Math.round(d)||1,1),u)-1)*Bo});return j({",":()=>f(m-1),".":()=>f(m+1)}),r(v,{children:[r("div",{class:"toolbar spaced",children:[r(le,{placeholder:"Name or module",text:t.filter,onInput:d=>o({filter:d})}),r(Uo,{chosen:s,hasDevice:i,onChoose:d=>o({callKinds:d,offset:0})}),r("span",{class:"spacer"}),r(R,{label:"Previous",shortcut:",",disabled:m<=1,onClick:()=>f(m-1)}),r("label",{class:"pager",children:["Page",r(Do,{min:1,max:u,value:m,onCommit:f}),"of ",u.toLocaleString("en")]}),r(R,{label:"Next",shortcut:".",disabled:m>=u,onClick:()=>f(m+1)}),r(he,{label:"Export this page",name:`calls-${m}`,request:l,csv:()=>fe(c?.calls??[],p)})]}),r(F,{request:l,children:({calls:d,count:h,offset:g,notes:_})=>r(v,{children:[r(V,{notes:_,isAboutDevice:s.some(Pe)}),r(ne,{label:"Calls",rows:d,columns:p,depth:T=>T.depth,details:T=>r(v,{children:[T.shapes&&r("code",{children:Ee(T.shapes)}),r(ge,{name:T.module}),r(z,{target:{view:"timeline",span:[T.start_us,T.end_us],call:T.call},children:"Show in the timeline"})]})},g),h>0&&r("footer",{class:"totals",children:r("span",{children:["Calls ",Math.min(g+1,h).toLocaleString("en")," to"," ",(g+d.length).toLocaleString("en")," of ",h.toLocaleString("en"),", in the order they began",s.some(Pe)&&", or were launched"]})})]})})]})}var _i={title:"Calls",Component:bi,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Ie,...ve,[[",","."],"Previous or next page"]]};function wi({others:e,base:t,onChoose:o}){return r("div",{class:"toolbar spaced picker",children:[r("label",{for:"base",children:"Compare with"}),r("select",{id:"base",class:"wide",value:t?.id??"",onChange:n=>o(n.currentTarget.value),children:[!t&&r("option",{value:"",disabled:!0,children:"Choose a base\u2026"}),e.map(n=>r("option",{value:n.id,children:pt(b(`${n.run} \xB7 ${n.worker} \xB7 cycle ${n.cycle}`),n.is_unreadable)},n.id))]})]})}function xi(e,t){let o=[i=>!i.is_unreadable,i=>i.run!==t.run,i=>i.rank===t.rank,i=>i.written_ms<t.written_ms],n=e;for(let i of o)n.some(i)&&(n=n.filter(i));let s=i=>Math.abs(i.written_ms-t.written_ms);return n.toSorted((i,a)=>s(i)-s(a))[0]}function Wo({rank:e,new:{path:t}}){return e===null||L?{}:{recording:t}}function yi(e,t){let o=new Map;return e.map(n=>{let s=t?(o.get(n.parent)??-1)+1:0;return o.set(n.path,s),{...n,depth:s,name:n.path,short_name:s?n.name:n.path}})}function be({choices:e,update:t},o,n,s,i){let a=Ir(n,e.tableSort)?e.tableSort:s;return{rows:E(()=>Us(Bs(o??[],i,e.filter),n,a),[o,e.filter,a]),columns:n,sort:a,onSort:p=>t({tableSort:Ds(a,p,s)})}}function vi(e){let t=new Set;for(let o of e.toReversed())(o.has_changed||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function Ko({count:e}){return e===1?null:r("span",{class:"hint",children:` \xD7${e.toLocaleString("en")}`})}function Yt({change:e,withPercent:t}){let{change_us:o,base_us:n,new_us:s,status:i}=e,a=i==="same",l=o>0?"slower":"faster",c=t&&n&&s!==null?100*o/n:null;return r("span",{class:a?"hint":l,title:a?"Very small, or may be noise":i,children:[a&&o!==0&&"~ ",De(o),c!==null&&` (${Jr(c)})`]})}function Ho(e){return!e||e.low_us==null||e.high_us==null?"":`${De(e.low_us)} to ${De(e.high_us)}`}function Jr(e){return`${e.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%`}function zo(e,t,o,n,s=!1){return{id:e,title:t,definition:o,value:i=>n(i)?.change_us??null,show:i=>n(i)?r(Yt,{change:n(i),withPercent:s}):r("span",{class:"hint",children:"not seen"})}}function ki(e,t){let o=`${D(e)} time`;return[{id:"status",title:e==="self"?"Status":"Self status",definition:"Of its self time, so a parent is not blamed for a child.",value:n=>n.status,show:n=>n.status!=="same"&&n.status,isText:!0},q([`${e}_base_us`,"Base",`${o} before.`],n=>t(n)?.base_us??null),q([`${e}_new_us`,"New",`${o} after.`],n=>t(n)?.new_us??null),zo(`${e}_change_us`,"Change","New less base.",t,!0),{id:`${e}_low_us`,title:"Interval",definition:"The 95% confidence interval of the change. It sorts by its lower end.",value:n=>t(n)?.low_us??null,show:n=>r("span",{class:"hint",children:Ho(t(n))})}]}function Ti({status:e,base_us:t,new_us:o,change_us:n,low_us:s}){return{status:e,total_base_us:t,total_new_us:o,total_change_us:n,total_low_us:s}}function Cu(e){let t=e.remark==="replaced"?`replaced ${e.base_class}`:e.remark,o=e.base_path&&`was ${e.base_path}`,n=!e.is_in_total&&"not in the total";return[e.class,t,o,n].filter(Boolean).join(", ")}var Ci=[{...oe("Module"),show:e=>r(v,{children:[b(e.short_name),r(Ko,{count:e.count})]})},...ki("total",e=>e.total),zo("forward_change_us","Forward","The change in forward.",e=>e.forward),zo("backward_change_us","Backward","In backward and recomputation.",e=>e.backward),zo("self_change_us","Self","The change that is in none of its children.",e=>e.self),ae(["about","Class","Also whether it was replaced, is no longer called, or had another path."],Cu)],Ri=[oe("Name"),...ki("self",e=>e.self),He(["base_calls","Base calls","Per step."],e=>e.base_calls),He(["new_calls","New calls","Per step."],e=>e.new_calls)];function Si({diff:e,context:t,isFolded:o,onFold:n}){let{choices:s,update:i}=t,a=["modules","operators","kernels"].filter(w=>e[w].length&&(w!=="modules"||e.has_modules)),[l,c]=M(),p=a.find(w=>w===l)??a[0]??"modules",[u,m]=M(!1),f=p==="modules"&&!s.filter&&!s.tableSort,{modules:d}=o&&!s.filter&&e.folded||e,h=E(()=>{if(p!=="modules")return e[p].filter(k=>!u||k.status!=="same");let w=[...d,...e.outside];return yi(u?vi(w):w,f)},[e,d,p,u,f]),g=p==="modules"?Ci:Ri,_=be(t,h,g,"",w=>w.name),T=p==="modules"?Ti(e.total):void 0;return r(v,{children:[r("div",{class:"toolbar spaced",children:[r(le,{text:s.filter,onInput:w=>i({filter:w})}),r(xe,{label:"Table",options:a.map(w=>[w,D(w)]),isOn:w=>w===p,onChoose:w=>{c(w),i({tableSort:""})}}),r(R,{label:"Only changes",isPressed:u,onClick:()=>m(!u)}),e.folded&&r(R,{label:"Fold repeats",icon:"fold",isPressed:o,onClick:()=>n(!o)}),r("span",{class:"hint spacer",children:[D(e.clock)," time per step. ~ may be noise."]}),r(he,{name:"diff",csv:()=>fe(_.rows,g,T)})]}),r(ne,{label:"Changes",..._,depth:w=>"depth"in w?w.depth:0,details:w=>"path"in w&&w.key!==null&&r(z,{target:{view:"tree",row:w.key,phase:null,clock:e.clock,...Wo(e)},children:b(w.count>1?w.key:w.path)})})]})}function Pt(e,{row:t,part:o,phase:n,clock:s}){let i=o.length?Ru(e,t):[],a=i.findIndex(({parents:l,label:c})=>l.length===o.length-1&&[...l,c].every((p,u)=>p===o[u]));return{view:"tree",row:Dr(t,i)[a]??t,phase:n,clock:s}}function Pi({row:e,part:t}){return t.at(-1)??(e.startsWith(B)?e.slice(B.length):e)}function Ru(e,t){return t===B?e.loose_parts:(e.modules.find(({path:n})=>n===t)??e.outside.find(({name:n})=>B+n===t))?.parts??[]}var Ni=5;function Li({diff:e,breakdown:t,context:o}){let{causes:n}=t,s=n.slice(Ni),i=s.reduce((a,l)=>a+l.self.change_us,t.rest_us);return r("section",{class:"headline","aria-label":"What changed",children:[L&&r("p",{class:"hint",children:["Compared with ",b(e.base.path)]}),r("div",{class:"measures",children:[e.headline.map(({title:a,change:l,verdict:c})=>r("p",{children:[r("span",{class:"hint",children:a})," ",S(l.base_us)," \u2192"," ",r("b",{children:S(l.new_us)})," ",r(Yt,{change:l,withPercent:!0})," ",r("span",{class:"hint",children:[c,e.has_enough_steps&&` (interval ${Ho(l)})`]})]},a)),e.memory&&r(Su,{peak:e.memory})]}),e.on_recomputation.map(a=>r("p",{children:b(a)},a)),o.clock==="critical"&&e.clock!=="critical"&&r("p",{class:"hint",children:["The base has no critical time, so ",e.clock," time is compared."]}),e.has_enough_steps&&e.has_modules&&!n.length&&r("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),r("ol",{children:n.slice(0,Ni).map((a,l)=>r(Pu,{cause:a,diff:e,tree:o.tree},l))}),n.length>0&&r("p",{class:"hint",children:["Everything else: ",De(i)]}),s.length>0&&r("p",{class:"hint",children:["And ",s.length," more: sort the table by Self."]})]})}function Su({peak:e}){let t=e.new_bytes-e.base_bytes;return r("p",{children:[r("span",{class:"hint",children:["Peak memory on ",b(e.device)]})," ",re(e.base_bytes)," ","\u2192 ",r("b",{children:re(e.new_bytes)})," ",t!==0&&r("span",{class:t>0?"slower":"faster",children:[t>0?"+":"\u2212",re(Math.abs(t)),e.base_bytes>0&&` (${Jr(100*t/e.base_bytes)})`]})]})}function Pu({cause:e,diff:t,tree:o}){let{module:n,status:s,phase:i,operators:a,place:l,count:c}=e,p=m=>l&&r(z,{target:{...Pt(o,l),...Wo(t)},children:m}),u=a.map(m=>`${m.short_name} ${De(m.change_us)}`);return r("li",{children:[r(Yt,{change:e.self,withPercent:!0}),r("span",{children:[c===1&&p(b(n))||b(n),r(Ko,{count:c})," ",c>1&&p("Show the first")," ",r("span",{class:"hint",title:b(a.map(m=>m.name).join(", ")),children:["\xB7 ",e.is_sure?D(s):"May be noise",i&&`, mostly in ${i}`,u.length>0&&`. Over all phases: ${b(u.join(", "))}`]})]})]})}var Ei="Record another run below the same log directory, and it can be chosen here.";function Mi({context:e}){let{choices:t,update:o,recording:n,listing:s,onDiffNotes:i}=e,[a,l]=M(!0),c=_=>_===n||e.job&&_.job===n.job&&_.cycle===n.cycle,p=s.recordings.filter(_=>!c(_)),u=!L&&t.base!==""&&t.base!==n.id,m=u?p.find(_=>_.id===t.base):xi(p,n),f={base:m?.id,clock:e.clock},d={...e,selected:void 0},h=O(d,"diff",m||L?f:null,m&&[m]),g=h.error?void 0:h.data?.notes;return de(()=>(i(g),()=>i(void 0)),[g]),!m&&!u&&!L?r("div",{class:"notice",children:[r("h2",{children:"Nothing to compare with"}),r("p",{children:Ei})]}):r(v,{children:[p.length>0&&r(wi,{others:p,base:m,onChoose:_=>o({base:_})}),u&&!m?r(We,{isNested:!0,title:"The base is not in the log directory",message:t.base,children:p.length>0?"Choose another one above.":Ei}):r(F,{request:h,children:_=>r(v,{children:[r(Li,{diff:_,context:e,breakdown:a&&_.folded||_}),r(V,{notes:_.notes}),r(Si,{diff:_,context:e,isFolded:a,onFold:l})]})})]})}var Ai={title:"Diff",Component:Mi,ignoresSelection:!0,ignoresPhase:!0,keys:[...Ie,...ve]};var Oi=3,Nu=22,Lu=6,Zr=40,Eu=4;function Ve(e){let{boxes:t,boxHeight:o,fullHeight:n,revealTop:s}=e,i=I(null),a=I(null),l=I({x:0,y:0,distance:0}),[c,p]=M({width:0,height:0,scrollTop:0}),[u,m]=M(),f=()=>{let{clientWidth:k,clientHeight:y,scrollTop:C}=i.current;p({width:k,height:y,scrollTop:C}),e.onWidth(k)};de(()=>{let[k,y]=[new ResizeObserver(f),new MutationObserver(f)];return f(),k.observe(i.current),y.observe(document.documentElement,{attributeFilter:["class"]}),()=>{k.disconnect(),y.disconnect()}},[]),de(()=>Au(a.current,c,t,o,e.decorate),[c,t,e.decorate]);let d=I(void 0),h=()=>{d.current=i.current.scrollTop,e.onScroll?.(d.current)};de(()=>{e.scrollTop!==void 0&&e.scrollTop!==d.current&&(i.current.scrollTop=e.scrollTop)},[e.scrollTop]),H(()=>{let{scrollTop:k,clientHeight:y}=i.current;if(s===void 0)return;let C=Eu*o;(s<k+C||s>k+y-C)&&(i.current.scrollTop=s-y/2),h()},[s]);let g=(k,y)=>{let C=t.filter(({top:P})=>P<=y+c.scrollTop&&y+c.scrollTop<P+o),x=P=>C.find(A=>A.left-P<=k&&k<A.right+P);return x(0)??x(Oi)},_=k=>{let y=k.buttons===1&&e.onDrag;if(m(y?void 0:{x:k.offsetX,y:k.offsetY}),!y)return;let[C,x]=[k.clientX-l.current.x,k.clientY-l.current.y],P=l.current.distance+Math.hypot(C,x);l.current={x:k.clientX,y:k.clientY,distance:P},i.current.scrollTop-=x,e.onDrag(C/c.width)},T=k=>{let y=k.ctrlKey||k.metaKey,C=Math.abs(k.deltaX)>Math.abs(k.deltaY);if(!e.onZoom||!e.onDrag||!(y||C))return;k.preventDefault();let x=Math.min(Math.max(k.deltaY,-Zr),Zr);y?e.onZoom(1.5**(x/Zr),k.offsetX/c.width):e.onDrag(-k.deltaX/c.width)},w=u&&g(u.x,u.y);return r("div",{class:"canvas","aria-busy":e.isBusy,children:[r("div",{ref:i,role:"application","aria-label":e.label,tabIndex:0,onScroll:()=>{f(),h()},children:r("div",{style:{height:`${n}px`,minHeight:"100%",overflow:"clip"},children:r("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:k=>{l.current={x:k.clientX,y:k.clientY,distance:0},m(void 0),k.currentTarget.setPointerCapture(k.pointerId)},onPointerLeave:()=>m(void 0),onClick:({offsetX:k,offsetY:y})=>l.current.distance<Oi&&e.onPick(g(k,y)?.item,{left:k,top:y+c.scrollTop,scrollTop:c.scrollTop}),onDblClick:({offsetX:k,offsetY:y})=>{let C=g(k,y);C&&e.onOpen?.(C.item)},onPointerMove:_,onWheel:T})})}),w&&r("div",{role:"tooltip",class:"hover",style:Mu(u,c),children:e.tooltip(w.item)})]})}function Mu({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function Au(e,t,o,n,s){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let i=e.getContext("2d"),a=getComputedStyle(e),l={},c=p=>l[p]??=a.getPropertyValue(`--${p}`);i.scale(devicePixelRatio,devicePixelRatio),i.font=`11px ${a.fontFamily}`,i.textBaseline="middle";for(let p of o){let u=p.top-t.scrollTop,[m,f]=[Math.max(p.left,-2),Math.min(p.right,t.width+2)];if(u<-n||u>t.height||f<m)continue;let d=Math.max(f-m-(f-m>3?1:0),.8);i.globalAlpha=p.strength*(p.isFaded?.25:1),i.fillStyle=c(p.colour),i.fillRect(m,u,d,n-1),i.globalAlpha=1,d>Nu&&p.label&&(i.fillStyle=c(p.isFaded?"muted":"text"),i.fillText(Ou(i,p.label,d-8),Math.max(m,0)+4,u+n/2)),p.isPicked&&(i.strokeStyle=c("text"),i.lineWidth=1.5,i.strokeRect(m,u,d,n-1))}s?.({pen:i,colour:c,...t})}function Ou(e,t,o){let n=b(t);if(e.measureText(n).width<=o||(n=n.replace(/^aten::/,""),e.measureText(n).width<=o))return n;for(n=n.slice(0,Math.ceil(o/Lu));n&&e.measureText(`${n}\u2026`).width>o;)n=n.slice(0,-1);return n.length>1?`${n}\u2026`:""}function Fi(e){let t=[];return e.map(o=>{t.length=o.depth;let n=t.at(-1),s=n?.filledTo??0,i=Math.min(s+o.time_us,n?.placed.right??1/0),a={frame:o,left:s,right:i,parent:n?.placed};return n&&(n.filledTo=i),t.push({placed:a,filledTo:s}),a})}function $i(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(i=>i.parent===t).toSorted((i,a)=>a.frame.time_us-i.frame.time_us)[0];let n=e.filter(s=>s.frame.depth===t.frame.depth);return n[n.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var Go=22,Fu=.3,$u=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],Iu={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},Vu=.26;function Ii({context:e}){let t=O(e,"flame",{clock:e.clock});return r(F,{request:t,children:o=>r(Uu,{flame:o,context:e})})}function Uu({flame:e,context:t}){let{choices:o,update:n,clock:s}=t,i=E(()=>Fi(e.frames),[e]),[a,l]=M(0),c=i[o.zoomedFrame]??i[0],p=i[o.pickedFrame??-1],u=g=>n({pickedFrame:g?i.indexOf(g):null}),m=g=>{n({zoomedFrame:g?i.indexOf(g):0}),g&&u(g)},f=E(()=>{let g=c?a/(c.right-c.left||1):0;return i.map(_=>({item:_,left:(_.left-c.left)*g,right:(_.right-c.left)*g,top:_.frame.depth*Go,label:_.frame.label,colour:_.frame.phase??"outside",strength:Iu[_.frame.kind]??Vu,isFaded:!zt(o.filter,_.frame.name),isPicked:_===p})).filter(_=>Math.min(_.right,a)-Math.max(_.left,0)>Fu)},[i,c,p,a,o.filter]),d=({frame:g})=>[`${S(g.time_us/e.steps.length)} per step`,J(g.time_us,i[0].frame.time_us),g.kind!=="phase"&&g.phase].filter(Boolean).join(" \xB7 "),h=g=>u(p?$i(i,p,g)??p:c);return j({...Object.fromEntries($u.map(g=>[g,()=>h(g)])),Enter:()=>m(p),Backspace:()=>m(c?.parent),Escape:()=>m(void 0)}),c?r(v,{children:[r("div",{class:"toolbar spaced",children:[r(le,{text:o.filter,onInput:g=>n({filter:g})}),r(R,{label:"Zoom out",disabled:c===i[0],onClick:()=>m(void 0)}),r("span",{class:"hint",children:["Width is ",s," time. Modules are in full colour, operators pale",s!=="host"&&t.tree.total.device_us!==null&&", and kernels at the tips","."]})]}),r(V,{notes:e.notes}),r(Ve,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:f,boxHeight:Go,fullHeight:f.reduce((g,_)=>Math.max(g,_.top+Go),0),revealTop:p&&p.frame.depth*Go,onWidth:l,tooltip:g=>r(v,{children:[r("b",{children:b(g.frame.kind==="module"?g.frame.name:g.frame.label)}),d(g)]}),onPick:u,onOpen:m}),r("div",{class:"picked",role:"status",children:p?r(v,{children:[["module","outside"].includes(p.frame.kind)?r(ge,{name:p.frame.name}):r("code",{tabIndex:0,children:b(p.frame.name)}),r("span",{children:d(p)}),r(R,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>m(p)})]}):r("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):r("p",{class:"empty",children:["No ",s," time for this selection."]})}var Vi={title:"Flame graph",Component:Ii,needsTimes:!0,keys:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...ve]};function jo({name:e,kind:t,example:o}){let n=o?{view:"timeline",span:[o.start_us,o.end_us],call:o.call}:{view:"timeline",name:e};return r(v,{children:[r(z,{target:{view:"calls",name:e,kind:t},children:o?"List all calls of this name":"List its calls"}),r(z,{target:n,children:"Show in the timeline"})]})}var Jt={grid:e=>e.geometries.map(t=>Zt(t.grid)),block:e=>e.geometries.map(t=>Zt(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function Zt(e){return e?.join("\xD7")??"unknown"}function Ui({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",n=r("span",{class:"hint",children:"unknown"});return[oe("Kernel"),Ye(e.length),q(["device_us_per_step","Total","Time per step."],s=>s.device_us/e.length),we(["device_percent","Share","Of all kernels' time."],s=>s.device_us,t.device_us),q(["mean_us","Mean","An average call."],s=>s.mean_us),q(["min_us","Min","The shortest call."],s=>s.min_us),q(["max_us","Max","The longest call."],s=>s.max_us),ae(["grid","Grid",o],s=>qo(Jt.grid(s))),ae(["block","Block",o],s=>qo(Jt.block(s))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:s=>s.occupancy_percent,show:({occupancy_percent:s})=>s===null?n:`${s.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:s=>s.tensor_cores===null?null:s.tensor_cores?1:0,show:s=>s.tensor_cores===null?n:s.tensor_cores?"yes":"no"},ae(["operators","Operator",o],s=>qo(Jt.operators(s))),ae(["modules","Module",o],s=>qo(Jt.modules(s)))]}function Di({steps:e,total:t}){return{calls_per_step:Z(t.calls,e.length),device_us_per_step:Z(t.device_us,e.length)}}function qo(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function Bi(e){let t=Jt[e.id];return t?{...e,value:o=>t(o).join("; ")}:e}var Du=12,Bu={code:"of_all_launchers",message:"A kernel's figures and links include the other modules and operators that launch it. For one module's part, select that module in the tree."};function Wi({context:e}){let{choices:t,update:o,tree:n}=e,s=n.total.device_us!==null,i=O(e,"kernels",s?{}:null),{data:a}=i,l=E(()=>a?Ui(a):[],[a]),c=be(e,a?.kernels,l,"device_us_per_step",u=>[u,...u.operators,...u.modules].map(m=>m.name).join(" ")),p=c.rows.some(u=>!zt(t.filter,u.name));return s?r(v,{children:[r("div",{class:"toolbar spaced",children:[r(le,{placeholder:"Name or module",text:t.filter,onInput:u=>o({filter:u})}),r("span",{class:"spacer"}),r(he,{name:"kernels",request:i,csv:()=>fe(c.rows,l.map(Bi),a&&Di(a))})]}),r(F,{request:i,children:({total:u,steps:m,notes:f})=>r(v,{children:[r(V,{notes:p?[...f,Bu]:f}),r(ne,{label:"Kernels",...c,details:d=>r(v,{children:[r("div",{class:"links",children:r(jo,{name:d.name,kind:"kernel"})}),r(Wu,{row:d,steps:m.length})]})}),r("footer",{class:"totals",children:[r("span",{children:["Kernels ",r("b",{children:ct(u.device_us,m.length)}),u.calls!==null&&` in ${Be(u.calls/m.length)} calls`]}),r("span",{children:["Copies and sets ",r("b",{children:ct(u.transfers_us,m.length)})]}),r("span",{children:Le(m.length)})]})]})})]}):r("div",{class:"notice",children:[r("h2",{children:"No kernels in this recording"}),r(V,{notes:n.notes.filter(u=>u.code==="no_device_time"),isAboutDevice:!0})]})}function Wu({row:e,steps:t}){let o=(n,s,i)=>r("div",{role:"group","aria-label":n,tabIndex:s.length>Du?0:void 0,children:[r("b",{children:n}),s.map((a,l)=>r("p",{children:[i(a)," ",r("span",{class:"hint",children:[S(a.device_us/t)," (\xD7",Be(a.calls/t),")"]})]},l))]});return r("div",{class:"launches",children:[o("Operators",e.operators,n=>b(n.name)),o("Modules",e.modules,n=>r(ge,{name:n.name})),o("Grid and block",e.geometries,n=>`${Zt(n.grid)}, ${Zt(n.block)}`)]})}var Ki={title:"Kernels",Component:Wi,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Ie,...ve]};function Hi({context:{recording:e,ledger:t}}){return e.ledger?r(So,{request:t,source:e}):r("div",{class:"notice",children:[r("h2",{children:"This recording has no ledger"}),r("p",{children:["A ledger accounts for a job's whole time, and not only for the recorded steps. To get one, start your script with ",r("code",{class:"command",children:"modtime run"}),"."]})]})}var zi={title:"Ledger",Component:Hi,ignoresSelection:!0,ignoresPhase:!0,isOfWholeJob:!0,keys:[[["\u2190","\u2192"],"In a chart: previous or next steps"],[["PgUp","PgDn"],"In a chart: move by a tenth"],[["x"],"Export CSV"]],glossary:Object.values(wt)};function Xo({context:e,children:t}){let{choices:o,update:n}=e,s=O(e,"memory",{device:o.device}),i=o.device&&r(R,{label:"Show the default device",onClick:()=>n({device:"",moment:null})});return r(F,{request:s,fallbackAction:i,children:t})}function Nt({name:e,rows:t,columns:o,totals:n,controls:s,children:i}){return r("footer",{class:"totals",children:[r("span",{class:"spacer",children:i}),s,r(he,{name:e,csv:()=>fe(t,o,n)})]})}function Gi({context:e,device:t}){let o=O(e,"live",{device:t,at_us:e.choices.moment??void 0}),n=o.data?.allocated_bytes??0,s=[oe("Operator"),ae(["module","Module","Where it was allocated."],a=>a.module),Co(a=>a.phase),He(["blocks","Blocks","Allocations that are live."],a=>a.blocks),Ce(["bytes","Size","Their size together."],a=>a.bytes),we(["percent","Share","Of all that is allocated."],a=>a.bytes,n)],i=be(e,o.data?.live,s,"bytes",a=>`${a.name} ${a.module}`);return r(F,{request:o,children:({time_us:a})=>r(v,{children:[r(ne,{label:"Live memory",...i,details:l=>l.module&&r(ge,{name:l.module})}),r(Nt,{name:"live-memory",totals:{bytes:n},...i,children:a!==null&&r(v,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",r("b",{children:re(n)})]})})]})})}function Lt(e,t){let[o,n]=M(e),s=I(-1/0);return H(()=>{let a=setTimeout(()=>{s.current=performance.now(),n(e)},s.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Et(e,t,o){let n=I(e);n.current=e;let s=l=>{n.current=l,o(l)},i=(l,c=.5)=>t&&s(Is(n.current,l,c,t)),a=l=>t&&s(Vs(n.current,l,t));return j({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>i(.5),"=":()=>i(.5),"-":()=>i(2),0:()=>o(null)}),{show:s,zoom:i,pan:a}}function ji(e,t,o){let n;return e.time_us.forEach((s,i)=>{let a=n===void 0||e.allocated[i]>e.allocated[n];Math.abs(s-t)<=o&&a&&(n=i)}),n===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[n]}function qi(e,t,[o,n],s){let i=l=>Math.min(Math.max((l-o)/(n-o)*s,-9),s+9),a=e.map((l,c)=>c===0?`M${i(l)} ${t[c]}`:`H${i(l)}V${t[c]}`);return a.length?`${a.join("")}H${s}`:""}var Yo=18,Ku=Yo+8,Hu=20,Xi=4,zu=120;function Yi({context:e,device:t,momentUs:o}){let{choices:n,update:s}=e,[i,a]=M(0),l=Lt(n.curveRange,zu),c={device:t,pixels:Math.ceil(i),from_us:l?.[0],to_us:l?.[1]},p=O(e,"curve",i?c:null),{data:u,isLoading:m,error:f}=p,d=n.curveRange??u?.steps_us??[0,1],{zoom:h,pan:g}=Et(d,u?.whole_us,y=>s({curveRange:y})),_=(d[1]-d[0])/i,T=y=>u&&s({moment:ji(u,y,Xi*_),memoryTable:"live"}),w=2*Xi*_;j({",":()=>T(o-w),".":()=>T(o+w)});let k=(u?.parts??[]).map(([y,C,x])=>({item:y,left:(C-d[0])/_,right:(x-d[0])/_,top:0,label:y,colour:y==="other"?"outside":y,strength:.6}));return r("div",{class:"memory-chart",children:[r(Ve,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:k,boxHeight:Yo,fullHeight:0,isBusy:l!==n.curveRange||m||!(u||f),onWidth:a,decorate:y=>u&&Gu(y,u,d,o),tooltip:y=>y,onPick:(y,{left:C})=>T(d[0]+C*_),onDrag:y=>g(-y),onZoom:h}),r("ul",{class:"legend",children:[r("li",{class:"swatch compute",children:"allocated"}),u?.reserved.some(Boolean)&&r("li",{class:"swatch before_recording",children:"reserved"}),u?.selected&&r("li",{class:"swatch communication",children:"from the selection"}),n.curveRange&&r("li",{children:r("button",{type:"button",class:"link",onClick:()=>s({curveRange:null}),children:"Show the whole curve"})}),r("li",{children:f?r(_e,{request:p}):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}function Gu({pen:e,colour:t,width:o,height:n},s,i,a){let l=n-Hu,c=xo([...s.allocated,...s.reserved].reduce((f,d)=>Math.max(f,d),1)),p=f=>l-f/c.at(-1)*(l-Ku),u=f=>(f-i[0])/(i[1]-i[0])*o,m=(f,d,h)=>{if(!f?.some(Boolean))return;let g=qi(s.time_us,f.map(p),i,o);e.fillStyle=e.strokeStyle=t(d),e.globalAlpha=h,e.fill(new Path2D(`${g}V${l}H${Math.max(u(s.time_us[0]),-9)}z`)),e.globalAlpha=e.lineWidth=1,e.stroke(new Path2D(g))};e.fillStyle=t("line");for(let f of[0,...c])e.fillRect(0,Math.round(p(f)),o,1);m(s.reserved,"border",.25),m(s.allocated,"compute",.22),m(s.selected,"communication",.5),e.fillStyle=t("muted");for(let f of c)e.fillText(re(f),20,p(f)+8);for(let{us:f,label:d}of Lo(i,o))e.fillRect(Math.round(u(f)),l,1,5),e.fillText(d,u(f)+4,l+11);e.fillStyle=t("danger"),e.fillRect(Math.round(u(a))-.5,Yo,1.5,l-Yo)}var Qr="The same, without the calls inside it.";function Ji({context:e,device:t}){let o=O(e,"allocations",{device:t}),{data:n}=o,s=n?.steps.length??1,i=ju(s),a=be(e,n?.operators,i,"allocated_bytes_per_step",l=>l.name);return r(F,{request:o,children:()=>r(v,{children:[r(ne,{label:"Memory by operator",...a,details:()=>null}),r(Nt,{name:"operator-memory",...a,children:Le(s)})]})})}function ju(e){let t=(o,n,s,i)=>o([`${n}_per_step`,s,i],a=>a[n]/e);return[oe("Name"),Ye(e),t(Ce,"increase_bytes","Increase","Allocated less freed, per step."),t(Ce,"increase_self_bytes","Self increase",Qr),t(Ce,"allocated_bytes","Allocated","Allocated per step, freed or not."),t(Ce,"allocated_self_bytes","Self allocated",Qr),t(He,"allocations","Allocations","How many, per step."),t(He,"allocations_self","Self allocations",Qr)]}var Qt=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."],["peak_self_bytes","Self at peak","The part that none of its children allocated."]];function Zi({context:{choices:e,update:t},deepest:o,disabled:n}){let{memoryDepth:s,unfoldsMemory:i}=e,a=Array.from({length:o},(l,c)=>c);return s!==null&&s>=o&&a.push(s),r(v,{children:[r(R,{label:"Fold repeats",icon:"fold",isPressed:!i,disabled:n,onClick:()=>t({unfoldsMemory:!i})}),r("select",{"aria-label":"Depth",disabled:n,value:s??"",onChange:({currentTarget:{value:l}})=>t({memoryDepth:l===""?null:Number(l)}),children:[r("option",{value:"",children:"All levels"}),a.map(l=>r("option",{value:l,children:["Depth ",l]},l))]})]})}function Qi({label:e,path:t,...o}){return{...o,name:t,short_name:e}}function en(e){let{path:t}=e,o=e.allocated_bytes===null?[]:[t];return{name:t,short_name:t,members:o,repeats:1,stands_out:!1,indent:0,sizes:e}}var ea=6;function ta({context:e,memory:t}){let{choices:o}=e,n=E(()=>[...t.modules,...t.outside].map(en),[t]),s=qu(t,n),i=be(e,n,s,"",u=>u.name),a=!o.filter&&!i.sort,l=O(e,"nested_memory",{device:o.device,depth:o.memoryDepth??void 0,unfold:o.unfoldsMemory}),c=E(()=>[...(l.data?.rows??[]).map(Qi),...t.outside.map(en)],[l.data,t]),p=Object.fromEntries(Qt.map(([u])=>[u,t.total[u]]));return r(F,{request:l,children:({deepest:u})=>r(v,{children:[r(ne,{label:"Memory by module",...i,rows:a?c:i.rows,depth:m=>m.indent,details:m=>r(Yu,{row:m})}),r(Nt,{name:"memory",totals:p,controls:r(Zi,{context:e,deepest:u,disabled:!a}),...i,children:Le(t.steps.length)})]})})}function qu({peak:e},t){let o=Qt.filter(([s])=>t.some(i=>i.sizes[s]!==null)),n=["peak_percent","Of peak","Its share of the peak."];return[{...oe("Module"),id:"path",show:s=>r(Xu,{row:s})},...o.map(s=>Ce(s,i=>i.sizes[s[0]])),...e?[we(n,s=>s.sizes.peak_bytes,e.allocated_bytes)]:[]]}function Xu({row:e}){return r(v,{children:[b(e.short_name),e.repeats>1&&r("span",{class:"hint",children:[" \xD7",e.repeats.toLocaleString("en")]}),e.stands_out&&r("b",{class:"warning",title:"It has far more memory than those like it.",children:" !"})]})}function Yu({row:{members:e,stands_out:t}}){let o=e.length-ea;return r(v,{children:[t&&r("p",{children:"It has far more memory than those like it. Its rows hold most of the excess."}),r("div",{class:"links",children:[e.slice(0,ea).map(n=>r(ge,{name:n},n)),o>0&&r("span",{class:"hint",children:["and ",o.toLocaleString("en")," more"]})]})]})}var Ju=[["modules","Modules"],["live","Live"],["operators","Operators"]],Zu=new Set(["no_memory","unusable_memory_events"]);function oa({context:e}){return r(Xo,{context:e,children:t=>r(Qu,{memory:t,context:e})})}function Qu({memory:e,context:t}){let{choices:o,update:n,recording:s,selected:i}=t,{peak:a,device:l,devices:c,notes:p}=e,u=i!==void 0&&!ye(i),m=a!==null&&s.has_trace&&!u,f=m?o.memoryTable:"modules",d=p.filter(h=>h.code!=="no_device_time");return l===null?r("div",{class:"notice",children:[r("h2",{children:"No memory in this recording"}),r(V,{notes:p.filter(h=>Zu.has(h.code))})]}):r(v,{children:[r("div",{class:"toolbar spaced",children:[r(le,{text:o.filter,onInput:h=>n({filter:h})}),c.length>1&&r("select",{"aria-label":"Device",value:l,onChange:h=>n({device:h.currentTarget.value,moment:null}),children:c.map(h=>r("option",{value:h,children:b(h)},h))}),m&&r(xe,{label:"Table",options:Ju,isOn:h=>h===f,onChoose:h=>n({memoryTable:h})}),a&&r("span",{children:["Peak on ",b(l),": ",r("b",{children:re(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${re(a.reserved_bytes)} reserved`]}),m&&r(R,{label:"Live at the peak",icon:"focus",onClick:()=>n({moment:null,curveRange:null,memoryTable:"live"})}),a&&!m&&r("span",{class:"hint",children:u?`${D(i.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),r(V,{notes:d}),m&&r(Yi,{context:t,device:l,momentUs:o.moment??a.time_us}),f==="modules"&&r(ta,{context:t,memory:e}),f==="live"&&r(Gi,{context:t,device:l}),f==="operators"&&r(Ji,{context:t,device:l})]})}var ra={title:"Memory",Component:oa,isAlwaysAsRecorded:!0,keys:[...Ie,...ve,...Vo,[[",","."],"An earlier or later moment"]]};var Jo=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function Zo(e){return e.module??e.site??Ee(e.shapes)}function sa(e){let{group_by:t,steps:o,total:n}=e,s=Jo.find(([a])=>a===t)[1],i=t==="shape"?"shapes":t;return[oe("Name"),...t==="name"?[]:[ae([i,s,s],Zo)],Ye(o.length),...n.device_us===null?[]:na(e,"device"),...na(e,"host")]}function ia({steps:e,total:t}){return{host_self_us_per_step:Z(t.host_us,e.length),device_self_us_per_step:Z(t.device_us,e.length)}}var ep={host:"Host time per step, without the calls inside it.",device:"Time per step of the device work that it launched itself."};function na({steps:e,total:t},o){let n=u=>o==="device"||!Pe(u.kind),s=u=>n(u)?u[`${o}_self_us`]:null,i=u=>n(u)?u[`${o}_us`]:null,a=u=>{let m=i(u);return m===null?null:m/u.calls},l=D(o),c=t[`${o}_us`],p=`as a share of the self ${o} time total.`;return[q([`${o}_self_us_per_step`,`Self ${o}`,ep[o]],u=>Z(s(u),e.length)),we([`${o}_self_percent`,`Self ${o} %`,`Self time ${p}`],s,c),q([`${o}_us_per_step`,`${l} total`,`${l} time per step, with the calls inside it. A call inside another of the same name counts twice.`],u=>Z(i(u),e.length)),we([`${o}_percent`,`${l} %`,`Total time ${p}`],i,c),q([`${o}_us_per_call`,`${l}/call`,`Total ${o} time of an average call.`],a)]}var tp=["operator"];function aa({context:e}){let{choices:t,update:o,clock:n,tree:s}=e,i=t.kinds.length?t.kinds:tp,a=O(e,"ops",{group_by:t.groupBy,kinds:i.join()}),{data:l}=a,c=E(()=>l?sa(l):[],[l]),p=be(e,l?.operators,c,`${n}_self_us_per_step`,u=>`${u.name} ${u.short_name} ${Zo(u)??""}`);return r(v,{children:[r("div",{class:"toolbar spaced",children:[r(le,{text:t.filter,onInput:u=>o({filter:u})}),!L&&r(v,{children:[r("span",{class:"hint",children:"Group by"}),r(xe,{label:"Group by",options:Jo,isOn:u=>u===t.groupBy,onChoose:u=>o({groupBy:u})}),r(Uo,{chosen:i,hasDevice:s.total.device_us!==null,onChoose:u=>o({kinds:u})})]}),r("span",{class:"spacer"}),r(he,{name:"operators",request:a,csv:()=>fe(p.rows,c,l&&ia(l))})]}),r(F,{request:a,children:({group_by:u,total:m,steps:f,notes:d})=>r(v,{children:[r(V,{notes:d,isAboutDevice:i.some(Pe)}),r(ne,{label:"Operators",...p,details:h=>r(v,{children:[h.module?r(ge,{name:h.module}):r("code",{children:b(Zo(h)??"")}),r("div",{class:"links",style:L?{display:"none"}:{},children:[Jo.filter(([g])=>g!==t.groupBy&&g!=="name").map(([g,_])=>r(z,{target:{view:"ops",name:h.name,groupBy:g},children:["Split by ",_.toLowerCase()]},g)),h.kind!=="module"&&r(jo,{name:h.name,kind:h.kind,example:u==="name"?void 0:h.example})]})]})}),r("footer",{class:"totals",children:[r("span",{children:["Self host time total ",r("b",{children:ct(m.host_us,f.length)})]}),m.device_us!==null&&r("span",{children:["Self device time total ",r("b",{children:ct(m.device_us,f.length)})]}),r("span",{children:Le(f.length)})]})]})})]})}var la={title:"Operators",Component:aa,needsTimes:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[...Ie,...ve]};var op=8;function Qo({label:e,steps:t,outliers:o}){let{update:n}=Me(),s=t.length<=op,i=t.reduce((a,l)=>Math.max(a,l.us),0);return r("div",{class:s?"bars rows":"bars",role:"group","aria-label":e,children:t.map(({number:a,parts:l,us:c})=>r("button",{type:"button",disabled:L,class:o.includes(a)?"outlier":"","aria-label":s?void 0:`Step ${a}: ${S(c)}`,title:[`Step ${a}: ${S(c)}.${L?"":" Click to see only this step."}`,...l.map(p=>`${p.label}: ${S(p.us)}`)].join(`
`),onClick:()=>n({steps:String(a)}),children:[s&&r("span",{children:["Step ",a]}),r("span",{class:"stack",style:{"--share":c/(i||1)},children:l.map(p=>r("span",{class:p.colour,style:{flex:1e3*p.us/c}},p.label))}),s&&r(Y,{amount:X(c)})]},a))})}var er=os.filter(e=>e!=="before_recording");function tn(e,t,o){return e.per_step.map(n=>on(n.step,o.map(s=>rn(s,n[`${t}_us`]?.[s]??0))))}function on(e,t){let o=t.filter(({us:n})=>n);return{number:e,parts:o,us:o.reduce((n,{us:s})=>n+s,0)}}function rn(e,t){return{label:e.replace("_"," "),colour:e,us:t}}function Mt({per_step:e},t,o){return e.reduce((n,s)=>n+(s[`${t}_us`]?.[o]??0),0)/e.length}function tr({overview:e,clock:t,selected:o}){let n=o?.key===Rt,s=(n?e.spread:e.own_spread)[t];if(!s)return null;let i=n?["before_recording"]:er,a=tn(e,t,i),l=n?[]:tn(e,t,["before_recording"]).filter(u=>u.us),c=u=>Mt(e,t,u),p=i.map(u=>rn(u,c(u)));return r("div",{class:"step-bars",children:[r(Qo,{label:`${t} time of each step`,outliers:s.outliers,steps:a}),a.length>1&&r("p",{class:"hint",children:["Median ",r("b",{children:S(s.median_us)}),", from ",S(s.min_us)," to"," ",S(s.max_us),"."," ",s.outliers.length>0?r("span",{class:"warning",children:["Outliers: step ",s.outliers.join(", "),"."]}):a.length>2&&"No outliers."]}),r(Ae,{segments:p}),l.length>0&&r("p",{class:"hint",children:["Not in the step: ",r("b",{children:S(c("before_recording"))})," per step, launched before recording. It ran in ",go(l.map(u=>u.number)),"."]})]})}function ca({context:{tree:e},verdict:t,aside:o}){let n=E(()=>Pt(e,t.place),[e,t]);return r("p",{class:"verdict",children:[r("span",{children:[t.before,r(z,{target:n,children:b(t.place_name)}),t.after]})," ",o&&r("small",{class:"hint",children:o})]})}function or({context:e,verdict:t,notes:o}){if(!t)return r(V,{notes:o});let n=t.caveat?void 0:o.find(s=>s.code==="recording_cost");return r(v,{children:[r(ca,{context:e,verdict:t,aside:t.caveat??n?.message}),r(V,{notes:o.filter(s=>s!==n)})]})}function ua(e,t){let{gain_us:o,cost_us:n,recurs:s}=e;return o===0?"this fix alone gains nothing":o!==null?`a fix gains up to ${nn(o,e,t)}`:n===null?null:`costs ${s?"up to ":""}${nn(n,e,t)}`}function pa(e,t,o){let n=nn(e.together_us,t,o);return`Overlaps with \u201C${b(e.title)}\u201D: both fixes together gain ${n}.`}function nn(e,{recurs:t},o){return t?`${S(e/o)} per step`:S(e)}function ma({finding:e,steps:t,context:o}){let{example_us:n,leave_out_steps:s,place:i}=e,a=ua(e,t.length),l=t.filter(c=>!s.includes(c));return r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:b(e.title)}),a&&r("strong",{children:a})]}),r("p",{children:b(e.evidence)}),r("p",{class:"hint",children:e.advice}),e.overlaps.map(c=>r("p",{class:"overlap hint",children:pa(c,e,t.length)},c.code)),r("footer",{children:[s.length>0&&!L&&r(R,{label:`Leave out step ${ot(s)}`,onClick:()=>o.update({steps:ot(l)})}),n&&!L&&r(R,{label:"Show in the timeline",onClick:()=>o.show({view:"timeline",span:n})}),i&&r(z,{target:Pt(o.tree,i),children:b(Pi(i))})]})]})}function da({request:e,context:t}){let{selected:o,choices:n,update:s}=t,i=!L&&!!(o||n.phase);return r("section",{"aria-label":"Findings",children:[r("h2",{children:"Findings"}),i&&r("p",{class:"hint",children:["These are only about the selection."," ",r("button",{type:"button",class:"link",onClick:()=>s({selected:"",phase:null}),children:"Show all findings"})]}),r(F,{request:e,children:({findings:a,steps:l,notes:c,verdict:p})=>r(v,{children:[!a.length&&r("p",{class:"hint",children:["None of the known problems was found",i&&" in it",".",p&&!i&&` The ${n.rangeName?"range":"step"} is bound by ${p.bound_by} (${p.percent.toFixed(0)}% of it).`]}),r("ul",{children:a.map(u=>r(ma,{finding:u,steps:l,context:t},u.code))}),r(V,{notes:c.filter(u=>u.code==="partial_findings")})]})})]})}var sn={host:"host",compute:"kernels",communication:"communication",copy:"copies",gap:"gaps between kernels",unexplained:"unexplained"};function eo(e){return ft.map(t=>({label:sn[t],colour:t,us:e(`${t}_us`)}))}function fa({overview:e,isWholeStep:t}){let{per_step:o,critical:n}=e,s=o.map(a=>on(a.step,eo(l=>a.critical?.[l]??0))),i=o.reduce((a,l)=>a+(l.earlier_wait_us??0),0)/o.length;return r("div",{class:"step-bars",children:[r(Qo,{label:"causes of each step",steps:s,outliers:e.own_spread.critical?.outliers??[]}),r(Ae,{segments:eo(a=>(n?.[a]??0)/o.length)}),t&&i>0&&r("p",{class:"hint",children:["Left out: ",r("b",{children:S(i)})," per step of waiting for work launched before recording."]})]})}function ha({context:e}){let{selected:t,choices:o}=e,n=o.rangeName?"the range in each step":"each step",s=_o.filter(l=>l!=="critical"||l===e.clock),i=O(e,"overview"),a=O(e,"findings");return r(F,{request:i,children:l=>r("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[r(or,{context:e,verdict:l.verdict,notes:l.notes}),r("div",{class:"columns",children:[r("div",{children:[l.critical&&r("section",{"aria-label":"Critical time by cause",children:[r("h2",{children:[t||o.phase?"How the selection holds":"What holds"," each step up",o.rangeName&&", in the range"]}),r(fa,{overview:l,isWholeStep:!t&&!o.phase&&!o.rangeName})]}),s.filter(c=>l.spread[c]).map(c=>r("section",{children:[r("h2",{children:[D(c)," time of ",n]}),r(tr,{overview:l,clock:c,selected:t})]},c)),l.device&&r(rp,{device:l.device,steps:l.steps.length,hasEarlierWork:l.per_step.some(c=>c.device_us?.before_recording)})]}),r("div",{children:[r(da,{request:a,context:e}),r(np,{environment:l.environment})]})]})]})})}function rp({device:e,steps:t,hasEarlierWork:o}){let n=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),s=i=>`${S(i/t)} (${J(i,e.elapsed_us)})`;return r("section",{"aria-label":"The whole device",children:[r("h2",{children:"The whole device, per step"}),r("p",{children:["Busy ",s(e.busy_us)," and idle ",s(e.idle_us)," of"," ",S(e.elapsed_us/t),"."]}),r(Je,{segments:n,wholeUs:e.elapsed_us/t}),r(Ae,{segments:n}),r("p",{class:"hint",children:["Exposed means that nothing computed at the same time.",o&&" Work launched before recording counts here."]})]})}function np({environment:e}){let{devices:t,options:o,rank:n,world_size:s}=e,i=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${b(a)||"unnamed"}`);return r("section",{children:[r("h2",{children:"Recording"}),r("dl",{class:"figures",children:[r("dt",{children:"Devices"}),r("dd",{children:i.join(", ")||"none listed"}),r("dt",{children:"Options"}),r("dd",{children:o.join(", ")||"none listed"}),n!==null&&r(v,{children:[r("dt",{children:"Rank"}),r("dd",{children:s===null?n:`${n} of ${s}`})]})]})]})}var ga={title:"Overview",Component:ha,needsTimes:!0,keys:[]};function ba(e,t){let o=e.flatMap(({self_us:i,median_us:a},l)=>{let c=new Map;return i.forEach((p,u)=>{let m=u-u%t,f=c.get(m);p!==null&&(!f||Math.abs(p-a)>Math.abs(f.heat))&&c.set(m,{row:l,firstRank:m,shownRank:u,us:p,heat:p-a})}),[...c.values()]}),n=.25*Math.max(...e.map(i=>i.median_us)),s=o.reduce((i,a)=>Math.max(i,Math.abs(a.heat)),n)||1;return o.map(i=>({...i,heat:i.heat/s}))}function _a(e){return e.reduce((t,o,n)=>(o??-1)>(e[t]??-1)?n:t,0)}var an=20,wa=20,sp=5,ip=130,xa=56,ap=10;function ya({ranks:e,context:t}){let[o,n]=M(0),[s,i]=M(!1),a=E(()=>e.heat_map.slice(0,s?void 0:ap),[e,s]),[l,c]=[e.ranks.length,e.steps.length],p=Math.min(o/l,ip),u=Math.ceil(sp/(p||1)),m=E(()=>ba(a,u).map(h=>({item:h,left:h.firstRank*p,right:Math.min(h.firstRank+u,l)*p,top:wa+h.row*an,label:p>xa?S(h.us/c):"",colour:h.heat>0?"hot":"forward",strength:.06+.7*Math.abs(h.heat)})),[a,p]),f=(h,g)=>({view:"tree",row:h,recording:e.ranks[g].recording,clock:e.clock,phase:null}),d=({pen:h,colour:g})=>{let _=2**Math.max(Math.ceil(Math.log2(xa/(p||1))),0);h.fillStyle=g("muted");for(let T=0;T<l;T+=_){let{rank:w}=e.ranks[T];h.fillText(T===0?`Rank ${w}`:String(w),T*p+4,10)}};return r("section",{"aria-label":"Heat map",children:[r("h2",{children:["Self ",e.clock," time by rank"," ",r("span",{class:"hint",children:["red is above the row's median and blue below; click a cell to open it",u>1&&`; a cell shows the furthest of ${u} ranks`]})]}),r("div",{class:"heat-map",style:{"--row":`${an}px`,"--ruler":`${wa}px`},children:[r("ol",{children:a.map(({module:h,key:g,self_us:_})=>r("li",{title:b(h),children:r("bdi",{children:r(z,{target:f(g,_a(_)),children:b(h)})})},g))}),r(Ve,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:m,boxHeight:an,fullHeight:0,onWidth:n,decorate:d,tooltip:({row:h,shownRank:g,us:_})=>r(v,{children:[r("b",{children:["Rank ",e.ranks[g].rank,": ",S(_/c)," per step"]}),De((_-a[h].median_us)/c)," from the median"]}),onPick:h=>h&&t.show(f(a[h.row].key,h.shownRank))})]}),a.length<e.heat_map.length&&r("button",{type:"button",class:"link more",onClick:()=>i(!0),children:"Show more modules"})]})}var lp=[["step_us","Step","Until its device work has ended, without the wait for earlier work."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","Time in which it waited for a later rank or another stage."]],cp=["bubble_us","Bubble","The part of waiting in which this stage of the pipeline was idle for another."],up=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."],["transfer_us","Transfer","Without any waiting: the mean of each call's shortest time."]];function va({context:e}){let t=e.selected?.kind==="module"?e.selected:void 0,o=e.clock==="host"?e.clock:void 0,n=O({...e,selected:t},"ranks",{clock:o},e.listing.recordings);return r(F,{request:n,children:s=>r(pp,{ranks:s,context:e})})}function pp({ranks:e,context:t}){let{choices:o,show:n}=t,{straggler:s}=e,i=e.steps.length,a=E(()=>e.ranks.map(h=>({...h,name:`Rank ${h.rank}`,short_name:`Rank ${h.rank}`})),[e]),l=[oe("Rank"),ae(["worker","Worker","The start of its files' names."],h=>h.worker),...[...lp,...e.bubble_us===null?[]:[cp]].map(h=>q(h,g=>Z(g[h[0]],i)))],c=be(t,a,l,s?"-waiting_us":"name",()=>""),p=E(()=>e.collectives.map(h=>({...h,name:h.kind,short_name:h.kind})),[e]),u=[oe("Collective"),Ce(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],h=>h.bytes),Ye(i),...up.map(h=>q(h,g=>g[h[0]])),ks(["bus_gbps","Bus GB/s","In the transfer, as nccl-tests counts it. It needs all ranks."],h=>h.bus_gbps)],m=({recording:h},g)=>n({view:"tree",row:o.selected,recording:h,...g}),f=s??e.difference,d=e.ranks.find(h=>h.rank===f?.rank);return r("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[r("section",{class:"headline","aria-label":"Straggler",children:[r("h2",{children:b(e.verdict)}),d&&r("p",{class:"hint",children:["A rank that waits long is not the slow one: it waits for another."," ",r(R,{label:`Open rank ${d.rank}`,onClick:()=>m(d,f?.place)})]})]}),r(V,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&r(ya,{ranks:e,context:t}),r("h2",{children:["Ranks ",r("span",{class:"hint",children:Le(i)})]}),r(ne,{label:"Ranks",...c,details:h=>r(R,{label:"Open its tree",onClick:()=>m(h)})}),p.length>0&&r(v,{children:[r("h2",{children:"Collectives"}),r(ne,{label:"Collectives",rows:p,columns:u,details:()=>null})]})]})}var ka={title:"Ranks",Component:va,ignoresPhase:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[]};function rr(e,t){let o={headings:[],lanes:[],height:38};for(let[n,{label:s,module_lanes:i,call_lanes:a}]of e.entries()){let l=t.has(n);o.headings.push({label:s,top:o.height,isClosed:l}),o.height+=24;for(let c=0;c<i+a;c++){let p=!l||c===i;c&&c===i&&!l&&(o.height+=4),o.lanes.push({track:n,top:o.height,isModules:c<i,isShown:p}),l||(o.height+=17)}l&&(o.height+=17),o.height+=4}return o}function to({headings:e},t){return e.map((o,n)=>{let s=(e[n+1]?.top??1/0)-20;return{...o,top:Math.min(Math.max(o.top,t+38),s)}})}function nr(e,t,o){if(t<o+38)return;let n=to(e,o).findIndex(s=>s.top<=t&&t<s.top+20);return n<0?void 0:n}var ln=8,sr={data:{label:"data loading",colour:"data"},forward:{label:"forward",colour:"forward"},recompute:{label:"recompute",colour:"recompute"},backward:{label:"backward",colour:"backward"},optimizer:{label:"optimizer",colour:"optimizer"},communication:{label:"communication",colour:"communication"},other:{label:"other",colour:"outside"},before_recording:{label:"launched before recording",colour:"outside"},waiting:{label:"waiting",colour:"communication"},transfer:{label:"transfer",colour:"communication"}};function Ta({tracks:e,lanes:t}){let o=e.map(({rank:n,path_percent:s})=>({label:s>=.5?`Rank ${n} \xB7 ${s.toFixed(0)}% of the path`:`Rank ${n}`,module_lanes:0,call_lanes:t.length}));return rr(o,new Set)}function Ca({headings:e},t,o){let n=i=>Math.floor(e.filter(a=>a.top<=i).length/ln),s=Math.max(n(t)-1,0);return{first_track:s*ln,tracks:(n(t+o)+1-s)*ln}}function Ra({in_sight:e,lanes:t,tracks:o},n,[s,i],a){let l=c=>(c-s)/(i-s)*a;return e.flatMap(({track:c,boxes:p})=>p.flatMap(u=>{let m=n.lanes[c*t.length+t.indexOf(u.lane)];if(!m||u.end_us<s||u.start_us>i)return[];let{label:f,colour:d}=sr[u.kind];return{item:{...u,rank:o[c].rank},left:l(u.start_us),right:l(u.end_us),top:m.top,label:u.lane==="communication"?f:u.name??f,colour:d,strength:u.kind==="waiting"?.16:u.kind==="transfer"?.8:.5}}))}var mp=6,dp=8,fp=56;function Sa(e,t,o,n,s){cn(e,t,n),un(e,o,!0),s&&hp(e,o,n,s),pn(e,t,n)}function ir({pen:e,colour:t,width:o},n=[0,1]){let s=c=>(c-n[0])/(n[1]-n[0])*o;return{xOf:s,fill:(c,p,u,m,f)=>{e.fillStyle=t(c),e.fillRect(Math.round(p),u,m,f)},write:(c,p,u,m)=>{e.fillStyle=t(c),e.fillText(p,u,m)},inSight:({windows:c})=>c.map(p=>({...p,left:s(p.start_us),right:s(p.end_us)})).filter(({left:p,right:u})=>u>0&&p<o&&u-p>dp)}}function cn(e,t,o){let{fill:n,inSight:s}=ir(e,o);for(let{left:i}of s(t))n("border",i,0,1,e.height)}function un(e,t,o){let{pen:n,width:s,scrollTop:i}=e,{fill:a,write:l}=ir(e);for(let{label:c,top:p,isClosed:u}of to(t,i))a("line",0,p-i,s,1),a("surface",0,p-i+1,s,20),l(o?"text":"accent",b(c),24,p-i+12),o&&n.fill(new Path2D(`M11 ${p-i+8}${u?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`))}function hp(e,t,o,n){let{pen:s,colour:i,scrollTop:a}=e,{xOf:l}=ir(e,o),c=m=>Math.min(Math.max(l(m),-1e5),1e5),p=({lane:m,start_us:f,end_us:d})=>{if(!t.lanes[m]?.isShown)return;let[h,g]=[c(f),c(d)],_=Math.max(g-h,mp);s.strokeStyle=i("text"),s.lineWidth=2,s.strokeRect((h+g-_)/2,t.lanes[m].top-a,_,16)},u=(m,f)=>{let[d,h]=[t.lanes[m.lane],t.lanes[f.lane]];if(!d||!h)return;let[g,_]=[c(m.start_us),d.top+17-a],[T,w]=[c(f.start_us),h.top-a];s.strokeStyle=s.fillStyle=i("text"),s.lineWidth=1,s.stroke(new Path2D(`M${g} ${_}C${g} ${_+40} ${T} ${w-40} ${T} ${w}`)),s.fill(new Path2D(`M${T} ${w}l-4 -7h8z`))};p(n.itself),n.launch&&u(n.launch,n.itself);for(let m of n.launched)u(n.itself,m)}function pn(e,t,o){let{width:n}=e,{xOf:s,fill:i,write:a,inSight:l}=ir(e,o);i("background",0,0,n,38),i("line",0,38,n,1);for(let{us:c,label:p}of Lo(o,n))i("border",s(c),3,1,13),a("muted",p,s(c)+5,10);for(let{number:c,left:p,right:u}of l(t)){let[m,f]=[Math.max(p,0),Math.min(u,n)];i(t.steps.includes(c)?"selected":"surface",m+1,20,f-m-1,16),f-m>fp&&a("text",`Step ${c}`,m+6,28.5)}}var ar=4,mn=18,Pa=8,Na=20,gp=.74,bp=.14,_p=.55;function lr(e,t,[o,n],{width:s,height:i,scrollTop:a}){let l=p=>Math.min(Math.max((p-o)/(n-o)*s,-2),s+2),c=to(t,a);return e.track.flatMap((p,u)=>{let[m,f]=[e.start_us[u],e.end_us[u]];if(f<=o||m>=n)return[];let d=t.headings[p]?.top??0,h=p<0?0:t.headings[p+1]?.top??t.height,g=(c[p]?.top??0)+20-a;return{cause:ft[e.cause[u]],left:l(m),right:l(f),label:t.headings[p]?.label??"",top:d-a,bottom:h-a,lineTop:Math.min(Math.max(g,39),i-ar)}})}function wp(e,t){let o=n=>{let s=new Map;for(let{label:i,left:a,right:l}of e.filter(c=>c.label&&n(c)))s.set(i,(s.get(i)??0)+l-a);return[...s].sort((i,a)=>a[1]-i[1])[0]?.[0]};return{above:o(n=>n.bottom<=58),below:o(n=>n.top+20>=t)}}function La({pen:e,colour:t,width:o,height:n},s){let i=new Path2D(`M0 0H${o}V${n}H0z`);e.globalAlpha=bp;for(let{cause:a,left:l,right:c,top:p,bottom:u}of s)i.rect(l,p,c-l,u-p),e.fillStyle=t(a),e.fillRect(l,p,c-l,u-p);e.globalAlpha=gp,e.fillStyle=t("background"),e.fill(i,"evenodd"),e.globalAlpha=1}function cr({pen:e,colour:t},o){o.forEach(({cause:n,left:s,right:i,lineTop:a},l)=>{let c=o[l-1];e.fillStyle=t(n),e.fillRect(s,a,Math.max(i-s,1),ar),!(!c||s-c.right>1)&&(e.globalAlpha=_p,e.fillRect(s,c.lineTop,1,a-c.lineTop),e.globalAlpha=1)})}function ur({pen:e,colour:t,width:o,height:n},s){let i=(c,p)=>{let u=e.measureText(c).width+2*Pa;e.fillStyle=t("text"),e.fillRect(o-u-Na,p,u,mn),e.fillStyle=t("background"),e.fillText(c,o-u-Na+Pa,p+mn/2+1)},{above:a,below:l}=wp(s,n);a&&i(`\u2191 Scroll to the path on ${b(a)}`,39+ar),l&&i(`\u2193 Scroll to the path on ${b(l)}`,n-ar-mn)}var xp=120,Ea=.015;function Ma({context:e}){let t={...e,selected:void 0},o=O(t,"job_timeline",{tracks:0,pixels:1});return r(F,{request:o,children:n=>r(yp,{layout:n,context:t})})}function yp({layout:e,context:t}){let{choices:o,update:n}=t,s=E(()=>Ta(e),[e]),i=me(e.whole_us,Ea),a=E(()=>yt(o.range??me(e.steps_us,Ea),i),[o.range,e]),[l,c]=M(0),{show:p,zoom:u,pan:m}=Et(a,i,x=>n({range:x})),f=Lt(a,xp),[d,h]=me(f,.5),g=Ca(s,o.scrollPx??0,window.innerHeight),_={from_us:d,to_us:h,pixels:Math.ceil(2*l),...g},T=O(t,"job_timeline",l?_:null),{data:w}=T,k=E(()=>w?Ra(w,s,a,l):[],[w,s,a,l]),y=qe(x=>{cn(x,e,a),un(x,s,!1),pn(x,e,a);let P=w?lr(w.path,s,a,x):[];cr(x,P),ur(x,P)},[w,s,a]),C=(x,P)=>{let A=w?.in_sight.find($=>$.track===x)?.own_offset_us,N=P&&A!==void 0?[P[0]+A,P[1]+A]:null;n({recording:e.tracks[x].recording,job:!1,range:N,scrollPx:null})};return r(v,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r("select",{"aria-label":"Open a rank's own timeline",onChange:x=>C(x.currentTarget.selectedIndex-1,o.range),children:[r("option",{children:"Open a rank\u2026"}),e.tracks.map(({rank:x})=>r("option",{children:["Rank ",x]},x))]}),r(R,{label:"Zoom in",shortcut:"+",onClick:()=>u(.5)}),r(R,{label:"Zoom out",shortcut:"-",onClick:()=>u(2)}),r(R,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r("span",{class:"hint spacer",children:[S(a[1]-a[0])," in sight"]}),r(_e,{request:T})]}),r(V,{notes:e.notes}),r("p",{class:"hint all-ranks-hint",children:["The lanes are ",e.lanes.slice(0,-1).join(", ")," and communication, aligned by the ends of collectives. The line is the job's critical path. Click a rank for its own timeline."]}),r(Ve,{label:"Timeline of all ranks. Left and right arrows pan; plus and minus zoom.",boxes:k,boxHeight:17,fullHeight:s.height,scrollTop:o.scrollPx??void 0,onScroll:x=>n({scrollPx:x}),isBusy:f!==a||T.isLoading||!(w||T.error),onWidth:c,decorate:y,tooltip:({rank:x,lane:P,kind:A,name:N,start_us:$,end_us:Q})=>r(v,{children:[r("b",{children:b(N??sr[A].label)}),[S(Q-$),N&&sr[A].label,`${P} of rank ${x}`].filter(Boolean).join(" \xB7 ")]}),onPick:(x,P)=>{let A=nr(s,P.top,P.scrollTop);A!==void 0&&C(A,o.range)},onOpen:({start_us:x,end_us:P})=>p(me([x,P],.05)),onDrag:x=>m(-x),onZoom:u})]})}function Aa(e,t,[o,n],s){let i=s/(n-o);return e.lane.flatMap((a,l)=>{let c=[e.start_us[l],e.end_us[l]],p=t.lanes[a];if(!p?.isShown||c[1]<o||c[0]>n)return[];let[u,m,f]=[e.count[l],e.call[l],K[e.phase[l]]],[d,h]=e.names[e.name[l]]??["",`${te(u,"event")}, merged`];return{item:{label:d,name:h,phase:f,range:c,lane:a,call:m,count:u},left:(c[0]-o)*i,right:(c[1]-o)*i,top:p.top,label:d,colour:f??"outside",strength:p.isModules?.66:.4,isFaded:!e.is_selected[l]}})}function Oa({isTreeCorrected:e}){return r("ul",{class:"legend path-legend","aria-label":"Causes",children:[r("li",{children:"The line follows what the step waits for:"}),ft.map(t=>r("li",{class:`swatch ${t}`,children:sn[t]},t)),e&&r("li",{children:"This is the recorded path. The tree's, without the profiler's cost, can differ."})]})}function Fa({request:e,onFollow:t}){let{data:o,error:n,isLoading:s}=e;return r("div",{class:"picked",role:"status","aria-busy":s,children:n?r(_e,{request:e}):o?r(vp,{links:o,onFollow:t}):r("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})}function vp({links:e,onFollow:t}){let{itself:o,launch:n,launched:s}=e,i=[S(o.end_us-o.start_us),e.phase,Ee(e.shapes),n&&`${e.operator?`from ${e.operator},`:"launched"} ${S(Math.max(o.start_us-n.start_us,0))} earlier`,s.length>0&&`launches ${te(e.launched_count,"device event")}`,o.lane<0&&"nested too deep to be drawn"];return r(v,{children:[o.call>=0&&r("code",{tabIndex:0,children:b(e.name)}),r("span",{children:b(i.filter(Boolean).join(" \xB7 "))}),r(ge,{name:e.module}),n&&r(R,{label:"Go to its launch",shortcut:"l",onClick:()=>t(n)}),s[0]&&r(R,{label:"Go to its kernel",shortcut:"l",onClick:()=>t(s[0])})]})}function $a({context:e,pickedCall:t,onFollow:o}){let{choices:n,update:s,selected:i}=e,a=n.filter.trim(),l=O(e,"matches",a?{search:a,call:t}:null),c=a&&!l.error?l.data:void 0,p=m=>{let f=!l.isLoading&&c?.[m];f&&o(f)},u=n.pick==="first match";return H(()=>{u&&p("next")},[u,l.isLoading]),j({n:()=>p("next"),N:()=>p("previous")}),r(v,{children:[r(le,{label:"Search the timeline",placeholder:"Search",text:n.filter,onInput:m=>s({filter:m,...m.trim()&&{pick:"first match"}})}),c&&r("div",{class:"matches","aria-busy":l.isLoading,children:[r("span",{role:"status",children:[c.number===null?te(c.count,"match","matches"):`${c.number.toLocaleString("en")} of ${c.count.toLocaleString("en")}`,!c.count&&(i||n.phase)&&" in the selection"]}),r(R,{label:"Previous",shortcut:"N",disabled:!c.count,onClick:()=>p("previous")}),r(R,{label:"Next",shortcut:"n",disabled:!c.count,onClick:()=>p("next")})]}),r(_e,{request:l})]})}var kp=120,Ia=.5,Va=.015,Tp=4;function Da({context:e}){let t=e.job?.is_joined?Ma:Cp;return r(t,{context:e})}function Cp({context:e}){let t=O(e,"timeline");return r(F,{request:t,children:o=>r(Rp,{layout:o,context:e})})}function Rp({layout:e,context:t}){let{choices:o,update:n,recording:s}=t,{closedTracks:i,scrollPx:a,showsPath:l}=o,c=E(()=>rr(e.tracks,new Set(i)),[e,i]),p=me(e.whole_us,Va),u=E(()=>yt(o.range??me(e.steps_us,Va),p),[o.range,e]),[m,f]=M(0),d=Lt(u,kp),[h,g]=me(d,Ia),_=Math.ceil(m*(1+2*Ia)),T={from_us:h,to_us:g,pixels:_,with_path:l,search:o.filter.trim()},w=O(t,"window",m?T:null),k=l?w.data?.path:null,y=Sp(o.pick),C=O(t,"links",y),x=C.isLoading||C.error?void 0:C.data,P=x&&c.lanes[x.itself.lane];H(()=>{a===null&&P&&!P.isShown&&n({closedTracks:i.filter(W=>W!==P.track)})},[x,a]);let[A,N]=M(""),$=JSON.stringify(o.pick),Q=x&&x.itself.end_us>=u[0]&&x.itself.start_us<=u[1],se=a===null||$!==A&&Q,ie=W=>{x&&N($),n({scrollPx:W})},{show:ke,zoom:it,pan:oc}=Et(u,p,W=>n({range:W})),ro=({call:W,lane:ue,start_us:Ge,end_us:Ue},hr)=>{let Rn=[Ge,Ue],ic=(Ue-Ge)*m>=Tp*(u[1]-u[0])&&Ge>u[0]&&Ue<u[1];n({pick:Ua(W,Rn,ue),scrollPx:null}),ke(hr??(ic?u:me(Rn,8)))},yn=e.tracks.map((W,ue)=>ue),rc=(W,ue)=>{let Ge=nr(c,ue.top,ue.scrollTop);if(Ge!==void 0)n({closedTracks:St(yn,i,Ge)});else if(W&&W.count>1)ke(me(W.range,.2));else{let Ue=W?Ua(W.call,W.range,W.lane):null;N(JSON.stringify(Ue)),n({pick:Ue,scrollPx:ue.scrollTop})}},vn=c.headings.every(W=>W.isClosed),kn=()=>n({closedTracks:vn?[]:yn}),nc=E(()=>w.data?Aa(w.data,c,u,m):[],[w.data,c,u,m]),sc=qe(W=>{let ue=k&&lr(k,c,u,W);ue&&La(W,ue),Sa(W,e,c,u,x),ue&&(cr(W,ue),ur(W,ue))},[c,u,x,k]),Tn=()=>n({showsPath:!l}),Cn=x?.launch??x?.launched[0];return j({c:kn,h:Tn,l:()=>Cn&&ro(Cn),Escape:()=>n({pick:null})}),r(v,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r($a,{context:t,pickedCall:y?.call,onFollow:ro}),r(R,{label:"Zoom in",shortcut:"+",onClick:()=>it(.5)}),r(R,{label:"Zoom out",shortcut:"-",onClick:()=>it(2)}),r(R,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r(R,{label:"Fit the selection",icon:"focus",disabled:!e.longest,onClick:()=>ro(e.longest,me(e.selection_us,.05))}),r(R,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:vn,onClick:kn}),r(R,{label:"Critical path",icon:"path",shortcut:"h",isPressed:l,onClick:Tn}),r("span",{class:"hint spacer",children:[S(u[1]-u[0])," in sight"]}),r(_e,{request:w}),r("a",{class:"button",href:`trace?${new URLSearchParams({recording:s.id})}`,download:!0,"aria-label":"Trace for Perfetto",title:"The file as it was written. Open it at ui.perfetto.dev.",children:[r(G,{name:"download"}),"Perfetto"]})]}),r(V,{notes:e.notes}),l&&r(Oa,{isTreeCorrected:!ze(t.tree.notes,"as_recorded")}),r(Ve,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:nc,boxHeight:17,fullHeight:c.height,revealTop:se&&P?.isShown?P.top:void 0,scrollTop:a??void 0,onScroll:ie,isBusy:d!==u||w.isLoading||!(w.data||w.error),onWidth:f,decorate:sc,tooltip:({call:W,name:ue,label:Ge,range:Ue,phase:hr})=>r(v,{children:[r("b",{children:b(W<0?ue:Ge)}),[S(Ue[1]-Ue[0]),hr].filter(Boolean).join(" \xB7 ")]}),onPick:rc,onOpen:W=>ke(me(W.range,.05)),onDrag:W=>oc(-W),onZoom:it}),r(Fa,{request:C,onFollow:ro})]})}function Ua(e,t,o){return e<0?{span:t,lane:o}:{call:e}}function Sp(e){return e===null||e==="first match"?null:"call"in e?e:{start_us:e.span[0],end_us:e.span[1],lane:e.lane}}var Ba={title:"Timeline",Component:Da,isAlwaysAsRecorded:!0,keys:[...Vo,[["/"],"Search by name or module"],[["n","N"],"Next or previous match"],[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"],[["h"],"Highlight the critical path"]]};function ce(e,t,o){return{id:e,figure:Pp(e),title:t,definition:o}}function Pp(e){return e==="share"?"total":e==="utilisation"?"rate":e}var dn=[ce("forward","Forward","Time inside the module's forward calls, children included."),ce("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),ce("recompute","Recompute","Forward calls that checkpointing ran again during backward."),ce("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),ce("total","Total","Forward, backward, recompute and communication together."),ce("self","Self","The part of the total that belongs to none of the module's children. Its ranges and functions divide it further."),ce("share","Share","The total as a share of all time on the chosen clock, coloured by phase."),ce("critical","Critical","How long the row holds the step up, children included: its time on the critical path. Work that overlaps with something slower does not count. The bar is its share of the step."),ce("calls","Calls","Forward calls per step. Recomputation does not count."),ce("parameters","Params","Parameters, children included. Within a module, tied ones count once."),ce("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),ce("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),ce("covered","Covered","The share of that time spent in the operators that are counted."),ce("utilisation","Of peak","FLOP/s as a share of the peak that you gave.")];function Np(e,t){let o=e==="step"||e==="range"?`Share of ${e}`:"Share",n=t?`Its ${t} as a share of the whole ${e}, which includes the other phases.`:`The total as a share of the whole ${e}, coloured by phase.`;return{...ce("share",o,n),figure:t??"total"}}function Lp(e){let t=e==="communication"?"Comm. self":`${D(e)} self`;return ce("self",t,`The part of ${e} that belongs to none of the module's children.`)}function Wa(e,t,o,n){return dn.map(i=>i.id==="self"&&n?Lp(n):i.id==="share"?Np(o,n):i).filter(({id:i})=>n&&["total",...K].includes(i)?i===n:i==="recompute"||i==="communication"?e.some(a=>a[i]):i==="flops"?t.flops:i==="rate"||i==="covered"?t.rates:i==="utilisation"?t.rates&&t.peak:i==="share"||i==="total"||i==="critical"?!0:e.some(a=>a[i]!==null))}function Ka({context:e,name:t}){let{tree:o,clock:n,choices:s}=e,i=O({...e,selected:void 0},"overview",{range:t});return r(F,{request:i,children:a=>{let l=er.reduce((c,p)=>c+Mt(a,n,p),0);return r("p",{class:"whole-range",children:["With all that it calls, ",s.phase?`the range's ${s.phase}`:"the range"," ","takes ",r("b",{children:S(l)}),", or ",J(l,Xt(o,n))," of all ",n," ","time."]})}})}function Ha({context:e,node:t}){let{recording:o,clock:n,choices:s,update:i}=e,a=K.filter(c=>!s.phase&&t.figures[c]),l=vt(t,s);return r("section",{class:"code-figures","aria-label":D(t.kind),children:[l&&o.has_trace&&!s.rangeName&&r(Ka,{context:e,name:t.label},t.label),r("p",{class:"hint",children:["This row has the ",n," time per step",s.phase&&` in ${s.phase}`," ",t.outsideRow?`that the ${t.kind} spends in \u201C${t.outsideRow}\u201D.`:`of the ${t.kind}'s own code, without the modules and the optimizer that it calls.`]}),r("dl",{class:"figures",children:[[...a,"total","self"].map(c=>r(v,{children:[r("dt",{children:D(c)}),r("dd",{children:S(t.figures[c])})]},c)),n!=="critical"&&t.figures.critical!==null&&r(v,{children:[r("dt",{children:"Critical"}),r("dd",{children:S(t.figures.critical)})]})]}),l&&r(R,{label:"Select this range",icon:"range",onClick:()=>i(kt(t))})]})}var Ep=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function za({context:e,node:t}){let{tree:o,choices:n}=e;if(t.kind==="outside")return null;let s=K.filter(i=>t.work?.[i].flops);return r("section",{"aria-label":"FLOPs",children:[r("h3",{children:"FLOPs per step"}),!s.length&&r("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments, or a graph replay hides them.":"Not counted: add record_shapes=True."}),r("dl",{class:"figures",children:s.map(i=>{let a=Mo(t.work,[i]),l=Ao(a);return r(v,{children:[r("dt",{children:D(i)}),r("dd",{children:[r("b",{children:[Rr(a.flops),"FLOP"]}),l&&` at ${Rr(l.perSecond)}FLOP/s`,l&&n.peakTflops&&`, ${J(l.perSecond,1e12*n.peakTflops)} of the peak`,l&&r("div",{class:"hint",children:["covers ",J(l.covered,1)," of its ",l.clock," time"]})]})]},i)})})]})}function Ga({context:e}){return r(Xo,{context:e,children:({total:t,device:o,peak:n,notes:s})=>r("section",{"aria-label":"Memory",children:[r("h3",{children:["Memory",o&&` on ${b(o)}`]}),r("dl",{class:"figures",children:Qt.map(([i,a,l])=>{let c=t[i];return c===null||!Ep.includes(i)?null:r(v,{children:[r("dt",{title:l,children:a}),r("dd",{children:[re(c),i==="peak_bytes"&&` (${J(c,n.allocated_bytes)})`]})]},i)})}),r(V,{notes:s.filter(i=>i.code==="no_memory")})]})})}function fn(e){return e?`Holds the step up for ${S(e)}.`:"Does not hold the step up."}function ja({overview:{critical:e,steps:t}}){if(!e)return null;let o=eo(n=>e[n]/t.length);return r("section",{class:"held-up","aria-label":"Critical time",children:[r("strong",{children:fn(o.reduce((n,{us:s})=>n+s,0))}),r(Ae,{segments:o})]})}function qa({kind:e,label:t}){return e==="range"?`range:${t}`:e==="function"?t:"all"}function Xa({kind:e},t){if(e==="range")return"All that runs in this range gets faster, wherever it is opened.";let o=`within \u201C${b(t.label)}\u201D`;return e==="function"?`Every call of this function ${o} gets faster.`:""}function Ya({gain_us:e,step:t,is_bound:o}){if(!e)return"no gain";let n=Math.abs(e);return`a ${e>0?"gain":"loss"} of ${o?"at most ":""}${S(n)} (${J(n,t.base_us)})`}var Mp=["empty_target","earlier_work","waits_for_workers"];function Ja({context:e,node:t}){let{phase:o,rangeName:n}=e.choices,[s,i]=M(),a=s?{faster:[`${qa(t)}=${s}`]}:null,l=t.kind==="range"?void 0:e.selected,c=O({...e,selected:l},"whatif",a),p=[o&&`in ${o}`,n&&`in the range \u201C${b(n)}\u201D`],u=I(null);return H(()=>{c.data&&u.current.scrollIntoView({block:"nearest"})},[c.data]),r("section",{ref:u,class:"what-if","aria-label":"What if",children:[r("div",{class:"question",children:["If this ",Fe(t)&&t.kind," were",r(xe,{label:"Speed",options:[["2","2\xD7 faster"],["inf","free"]],isOn:m=>m===s,onChoose:m=>i(m===s?void 0:m)}),p.filter(Boolean).join(", ")]}),r("div",{"aria-live":"polite",children:s&&r(F,{request:c,children:m=>r(Ap,{replay:m,scope:Xa(t,e.selected)})})})]})}function Ap({replay:e,scope:t}){let{step:o,assumptions:n,notes:s}=e,i=e.new?.verdict;return r(v,{children:[r("p",{children:["Step ",S(o.base_us)," \u2192 ",e.is_bound&&"at least ",r("b",{children:S(o.new_us)}),", ",r("span",{class:"gain",children:[Ya(e),"."]})]}),r(V,{notes:s.filter(a=>Mp.includes(a.code))}),i&&r("p",{children:b(i.sentence)}),r("small",{class:"hint",children:[t," ",n]})]})}function Za({context:e,node:t,row:o}){let{recording:n,tree:s,clock:i,choices:a,update:l}=e,c=o&&Fe(o)?o:void 0,p=ye(t),u=O(e,"overview",p?{}:null),m=O(e,"detail",p&&n.has_trace?{}:null),d=n.has_trace&&!L&&t.key!==Rt&&r(Ja,{context:e,node:c??t},(c??t).key),h=new Set(t.members.map(T=>s.modules[T].extra_repr)),g=h.size===1?[...h][0]:null,_=t.members.length===1?s.modules[t.members[0]]:void 0;return r("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[r("header",{children:[r("h2",{children:b((c??t).label)}),r("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>l({hidesDetails:!0}),children:r(G,{name:"close"})})]}),c&&r(v,{children:[r(Ha,{context:e,node:c}),d,r("h2",{class:"owner",children:b(t.label)})]}),t.className&&(g||t.className!==t.label)&&r("code",{children:[b(t.className),g&&`(${g.split(`
`).map(b).join(`
`)})`]}),_?.parameters&&_.trainable_parameters!==null?r("p",{class:"hint",children:["Trainable parameters: ",_.trainable_parameters.toLocaleString("en-US")," of"," ",_.parameters.toLocaleString("en-US")]}):null,a.selected!==t.key&&r("p",{class:"hint",children:["The selected row is a part of ",b(t.path),". These figures and the other views are of all of it."]}),o?.whole&&r("p",{class:"hint",children:"The row shows only what is in no range or function. These figures and the other views include those too."}),r(No,{context:e,node:t}),p&&r(v,{children:[u.data&&r("div",{class:"answer","aria-busy":u.isLoading,children:r(ja,{overview:u.data})}),!c&&d,r("h3",{children:[D(i)," time per step",a.phase&&` in ${a.phase}`,a.rangeName&&", in the range"]}),r(F,{request:u,children:T=>r(tr,{overview:T,clock:i,selected:t})}),n.has_trace?r(F,{request:m,children:T=>r(Op,{data:T,node:t,context:e,overview:u.data})}):r("p",{class:"hint",children:"Operators, kernels, shapes and what-ifs need the trace, which is not here."}),r(za,{context:e,node:t}),r(Ga,{context:e})]})]})}function Op({data:e,overview:t,node:o,context:n}){let s=({phase:p})=>p&&t?.critical&&o.kind!=="outside"?Mt(t,"critical",p):null,i=e.notes.filter(p=>p.code==="no_shapes"),a=new Set([...n.tree.notes,...i].map(p=>p.code)),l=e.notes.filter(p=>!a.has(p.code)),c=o.kind!=="outside"&&(e.inputs.length>0||i.length>0);return r(v,{children:[r(V,{notes:l}),c&&r("section",{"aria-label":"Inputs",children:[r("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:p,shapes:u,types:m},f)=>r("code",{title:b(m?.join(", ")??""),children:[b(p)," ",Ee(u)]},f)),r(V,{notes:i})]}),e.phases.map(p=>r(Fp,{detail:p,criticalUs:s(p),steps:e.steps.length,context:n},p.phase))]})}function Fp({detail:e,criticalUs:t,steps:o,context:n}){let{phase:s,bound:i}=e,a=D(s??"causes"),l=(p,u,m)=>m.length>0&&r("table",{"aria-label":`${a}: ${p}`,children:[r("caption",{children:[r("span",{children:p}),(!L||u==="ops")&&r(z,{target:{view:u,phase:s},children:"All"})]}),r("tbody",{children:m.map(f=>r("tr",{style:{"--share":f.time_us/m[0].time_us},children:[r("th",{scope:"row",title:b(f.name),children:u==="kernels"&&!L?r(z,{target:{view:"timeline",name:f.name},children:b(f.short_name)}):b(f.short_name)}),r("td",{class:"hint",children:f.calls!==null&&`\xD7${Be(f.calls/o)}`}),r("td",{children:r(Y,{amount:X(f.time_us/o)})})]},f.name))})]}),c=e.operators[n.clock];return!c.length&&!e.kernels.length?null:r("section",{class:`causes ${s??"outside"}`,"aria-label":a,children:[r("h3",{children:a}),t!==null&&r("strong",{children:fn(t)}),i&&r("p",{class:"hint",children:["The device works ",S(i.device_us/o)," for this, and idles"," ",S(i.idle_us/o)," while the host is in it."]}),l(`Operators by self ${n.clock} time`,"ops",c),l("Kernels","kernels",e.kernels)]})}function Qa(e,t,o,n){let s=[];$e(e,c=>{c.key!==B&&c.kind!=="gathered"&&s.push(c)});let i=({total:c})=>c===null||!t.wholeUs?null:100*c/t.wholeUs,a=c=>{let p=c.whole?{...c.whole,self:c.figures.self}:c.figures,u=(n?[n]:K).flatMap(m=>c.reasons[m]??[]);return{...p,kind:c.kind,path:c.path,class:c.className,share:c.key===Rt?null:i(p),note:[...new Set(u)].join("; "),modules:c.members.length||null,phase:n}},l={...t.figures,path:"total",share:i(t.figures),phase:n};return fe(s.map(a),o.map(({name:c,cell:p})=>({id:c,value:u=>u[p]})),Object.fromEntries(o.map(({name:c,cell:p})=>[c,l[p]??null])))}function el({node:e,clock:t}){let{total:o,critical:n}=e.figures;return r("p",{class:"earlier hint",children:["Not in the step: ",r("b",{children:S(o||n)}),!o&&" of critical time"," per step",t!=="critical"&&o&&n?` (${S(n)} critical)`:"",","," ",r(z,{target:{view:"tree",row:e.key},children:e.label})]})}function tl({model:e}){return e.trail.length?r("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>r("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?b(t.label):"Everything"},t?.key??""))}):null}var rl=["calls","parameters","flops","rate","covered","utilisation"],nl=[...rl,"total","critical"],$p=7.2,Ip=18,Vp=["covered","flops","calls","parameters","rate","utilisation","share"];function hn(e,t,o){let n=(l,c)=>l.reduce((p,u)=>p+ol(u,c),248)<=t,s=e;for(let l of Vp.filter(c=>!o.includes(c)))n(s,!1)||(s=s.filter(c=>c.id!==l));let i=s===e&&n(e,!0),a=s.map(l=>{let c=l.id==="share"||i&&!nl.includes(l.id);return`minmax(${ol(l,i)}px, ${c?.35:0}fr)`});return{shown:s,surplus:e.filter(l=>!s.includes(l)),hasBars:i,template:["minmax(220px, 1fr)",...a].join(" ")}}function ol({id:e,title:t},o){let n=rl.includes(e)?68:80,s=o&&!nl.includes(e)?124:n;return Math.max(s,Math.round(t.length*$p+Ip))}function Up({path:e,trail:t=[]}){return t.length>4?[t[0],"\u2026",...t.slice(-2)].join(" > "):e}function sl({model:e,children:t}){let o=e.selected;if(!o)return r("div",{class:"selection-bar",children:[r("span",{class:"hint spacer",children:"Select a row, or move with the arrow keys."}),t]});let n=!o.node.children.length;return r("div",{class:"selection-bar",children:[r("code",{title:b(o.node.path),children:b(Up(o.node))}),t,r(R,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:n,onClick:()=>e.setSubtreeOpen(o,!0)}),r(R,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:n,onClick:()=>e.setSubtreeOpen(o,!1)}),e.canSelectRange(o.node)?r(R,{label:"Select range",icon:"range",shortcut:"Enter",onClick:()=>e.selectRange(o.node)}):r(R,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(o.node),onClick:()=>e.focus(o.node)})]})}function pr(e){return K.map(t=>({label:t,colour:t,us:e[t]??0}))}function mr(e){let t=[e,...e.children].find(o=>o.key===`${B}gradient sync`)?.figures.total??0;return[{label:"gradient sync",colour:"sync",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function il({context:e,reply:t,model:{forest:o,footer:n}}){let{tree:s,clock:i,rangeOfTree:a,choices:l}=e,c=!ze(s.notes,"no_steps"),p=a&&` of the range \u201C${b(a)}\u201D`,u=l.phase?` in ${l.phase}`:"",m=[`${i} time${p}${u} ${c?"per step":"in all"}`,s.steps.length>1&&`mean of ${te(s.steps.length,"step")}`,i==="device"&&b(t.environment.devices[0]??"")],f=[...pr(Tt(o.modules)),...mr(o.outside)];return r("section",{class:"step-summary","aria-label":"Summary",children:[r("div",{children:[r("h1",{children:[r(Y,{amount:X(n.figures.total??0)}),r("small",{children:m.filter(Boolean).join(" \xB7 ")})]}),(!n.isStep||l.phase)&&r("p",{class:"step-time hint",children:["The ",c?"step":"whole trace"," takes"," ",r("b",{children:S(s.total.step_us/s.steps.length)}),"."]})]}),r("div",{children:[r(Je,{segments:f,wholeUs:n.wholeUs}),r(Ae,{segments:f})]})]})}function al({model:e,choices:t,update:o,onLeaveSearch:n,hasRates:s,clock:i,csv:a}){return r("div",{class:"toolbar tree-tools",children:[r(le,{label:"Search modules",placeholder:"Path or class",text:t.search,onInput:e.search,onLeave:n,children:r("span",{role:"status",children:e.matches!==null&&te(e.matches,"match","matches")})}),r(R,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),r(R,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),r("span",{class:"divider"}),r(R,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,disabled:Ct(t),onClick:()=>o({fold:!t.fold})}),r(R,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:e.toggleClasses}),r(R,{label:"Slowest layers",icon:"list",shortcut:"f",isPressed:t.flat,onClick:e.toggleFlat}),r("span",{class:"spacer"}),s&&r("label",{class:"pager hint",title:"The device's peak for your data type, to show utilisation",children:["Peak TFLOP/s",r(Do,{min:0,step:"any",value:t.peakTflops,onCommit:l=>o({peakTflops:l>0?l:null})})]}),r(he,{name:t.phase?`${i}-${t.phase}`:i,csv:a}),r(R,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var Dp={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function ll({columns:e,sort:t,onSort:o}){let n=t?.ascending?"ascending":"descending";return r("div",{role:"row",class:"row header","aria-rowindex":1,children:[Dp,...e].map(({id:s,figure:i,title:a,definition:l})=>r("div",{role:"columnheader",class:`cell ${s}`,"aria-label":a,"aria-sort":t?.by===s?n:void 0,children:[r("button",{type:"button","aria-describedby":`define-${s}`,onClick:()=>o(i),children:[t?.by===s&&r(G,{name:"arrow"}),a]}),r("span",{role:"tooltip",id:`define-${s}`,children:l})]},s))})}var Ze=28,Bp="The rest of what this range calls is in other rows. Select the range to see all of it.",Wp="It took much longer than its repeats, so it is not in their sum. Only the slow modules inside it are listed; unfold to see all.";function ul({row:e,index:t,columns:o,scale:n,query:s,model:i}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?i.setSubtreeOpen(e,!e.isOpen):i.setOpen(e,!e.isOpen):i.select(e)},p=a.isBlank,u=o.findIndex(f=>f.id==="parameters"),m=p?o.slice(u<0?o.length:u):o;return r("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${p?" never-ran":""}`,style:{top:`${t*Ze}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===i.selected,onClick:()=>i.select(e),onDblClick:c,children:[r("div",{role:"gridcell",class:"cell name",title:b(a.path),children:[r("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&r(G,{name:"chevron"})}),Fe(a)&&r("span",{class:"kind",children:a.kind==="range"?"range":"fn"}),r("span",{class:a.isListed||a.whole?"label path":"label",children:r("bdi",{children:r(cl,{text:a.label,query:s})})}),a.className&&!a.isNamedAfterClass&&e.parent?.node.kind!=="class"&&r("span",{class:"class-name",children:r(cl,{text:a.className,query:s})}),a.whole&&r("span",{class:"rest",title:"What is in no range or function",children:["rest of ",S(a.whole.total)]}),a.kind==="range"&&r("span",{class:"class-name",title:Bp,children:[a.outsideRow??"own code"," only"]}),a.isShared&&r("span",{class:"class-name",title:"This module is used in several places. Each has a row.",children:"(shared)"}),a.count!==void 0&&r("span",{class:"count",children:["\xD7",a.count]}),a.standsOut&&r("span",{class:"stands-out",title:Wp,children:"slower"})]}),p&&r("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-m.length,style:{gridColumn:`span ${o.length-m.length}`},children:a.reasons.forward}),m.map(f=>p&&f.id!=="parameters"?r("div",{role:"gridcell",class:"cell"},f.id):r(Kp,{node:a,column:f,scale:n},f.id))]})}function Kp({node:e,column:{id:t,figure:o},scale:n}){let s=e.figures[o],i=e.reasons[t];if(["flops","rate","covered"].includes(o)&&(t==="flops"?s===0:s===null))return r("div",{role:"gridcell",class:"cell"});if(i||s===null){let l=t==="critical"||!(e.kind==="outside"||st(e));return r("div",{role:"gridcell",class:`cell reason ${t}`,children:i??(l?"unknown":"")})}return r("div",{role:"gridcell",class:`cell ${t}`,children:r(Hp,{node:e,id:t,value:s,scale:n})})}function Hp(e){let{node:t,id:o,value:n,scale:s}=e;switch(o){case"calls":return r(v,{children:Be(n)});case"parameters":return r(Y,{amount:Qn(n)});case"flops":case"rate":return r(Y,{amount:lt(n)});case"covered":return r(v,{children:J(n,100)});case"utilisation":return r(v,{children:J(n,s.peakFlopsPerSecond)});case"total":return r(Y,{amount:X(n)});case"critical":return r(v,{children:[r("span",{class:"held",style:{"--share":n/(s.criticalUs||1)}}),r(Y,{amount:X(n)})]});case"share":{let i=t.kind==="outside"?mr(t):pr(t.figures);return r(v,{children:[r("span",{class:"percentage",children:J(n,s.wholeUs)}),r(Je,{segments:i,wholeUs:s.wholeUs})]})}default:{let i=o==="self"?s.selfUs:s.phaseUs;return r(v,{children:[r(Y,{amount:X(n)}),n>0&&r("span",{class:"fill",style:{"--share":n/i}})]})}}}function cl({text:e,query:t}){let o=b(e),n=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!n)return r(v,{children:o});let s=o.toLowerCase().lastIndexOf(n),i=s+n.length;return r(v,{children:[o.slice(0,s),r("mark",{children:o.slice(s,i)}),o.slice(i)]})}var pl=12,ml=64;function dl({grid:e,model:t,choices:o,layout:n,footerTitle:s}){let i=n.shown,{rows:a,selectedIndex:l,footer:c}=t,[p,u]=M({first:0,count:0}),m=E(()=>jp(t.roots,c,1e12*(o.peakTflops??0)),[t.roots,c,o.peakTflops]),f=E(()=>a.reduce((C,x)=>Math.max(C,x.level-1),1),[a]),d=()=>{let C=Math.floor(e.current.scrollTop/Ze),x=Math.floor((e.current.clientHeight-ml)/Ze);u(P=>P.first===C&&P.count===x?P:{first:C,count:x})},h=I({index:-1,scrollTop:0}),g=C=>{let[x,P]=[e.current,C*Ze],A=P+Ze+ml-x.clientHeight;C>=0&&(x.scrollTop=Math.min(P,Math.max(A,x.scrollTop))),h.current={index:C,scrollTop:x.scrollTop}};de(()=>{let C=new ResizeObserver(()=>{e.current.scrollTop===h.current.scrollTop&&g(h.current.index),d()});return C.observe(e.current),document.hasFocus()&&document.activeElement===document.body&&e.current.focus(),()=>C.disconnect()},[]),de(()=>{l<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass,o.flat]);let _=I(o);de(()=>{let{phase:C,arrivals:x}=_.current;if(_.current=o,o.phase!==C&&o.arrivals===x&&(t.sort||!o.selected)){e.current.scrollTop=0;let A=a.map(({node:N})=>t.slowest.includes(N.key));g(A.lastIndexOf(!0))}else g(l);d()},[l,o.selected,o.arrivals,o.phase]);let T=Math.max(Math.min(p.first,a.length-p.count)-pl,0),w=Math.min(T+p.count+2*pl,a.length),k=Array.from({length:w-T},(C,x)=>T+x);l>=w&&k.push(l),l>=0&&l<T&&k.unshift(l);let y=C=>{if(C.target!==e.current||C.altKey||C.metaKey)return;let x=Gp(t,Math.max(p.count-1,1))[C.key];x&&(C.preventDefault(),x())};return r("div",{ref:e,role:"treegrid",class:n.hasBars?"grid":"grid tight","data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":a.length+2,"aria-activedescendant":l>=0?`row-${l}`:void 0,style:{"--columns":n.template,"--deepest":f,"--row-height":`${Ze}px`},onScroll:d,onKeyDown:y,children:[r(ll,{columns:i,sort:t.sort,onSort:t.sortBy}),r("div",{role:"rowgroup",class:"body",style:{height:`${a.length*Ze}px`},children:k.map(C=>r(ul,{row:a[C],query:o.search.trim().toLowerCase(),index:C,columns:i,scale:m,model:t},a[C].node.key))}),r("div",{role:"row",class:"row footer","aria-rowindex":a.length+2,children:[r("div",{role:"gridcell",class:"cell name",children:s}),i.map(C=>r("div",{role:"gridcell",class:`cell ${C.id}`,children:r(zp,{column:C,footer:c})},C.id))]})]})}function zp({column:{id:e,figure:t},footer:o}){let n=o.figures[t];return n===null?r(v,{children:e==="critical"&&"unknown"}):e==="share"?r("span",{class:"percentage",children:J(n,o.wholeUs)}):r(Y,{amount:e==="flops"?lt(n):X(n)})}function Gp(e,t){let{rows:o,selected:n,selectedIndex:s}=e,i=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>i(s+1),ArrowUp:()=>i(s-1),PageDown:()=>i(s+t),PageUp:()=>i(s-t),Home:()=>i(0),End:()=>i(1/0)};if(!n)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=n.node.children.length>0;return{...a,ArrowRight:()=>n.isOpen?a.ArrowDown():l&&e.setOpen(n,!0),ArrowLeft:()=>n.isOpen?e.setOpen(n,!1):e.select(n.parent)," ":()=>l&&e.setOpen(n,!n.isOpen),Enter:()=>{e.canSelectRange(n.node)?e.selectRange(n.node):e.canFocus(n.node)&&e.focus(n.node)}}}function jp(e,{wholeUs:t,criticalUs:o},n){let s={wholeUs:t,criticalUs:o,peakFlopsPerSecond:n,phaseUs:0,selfUs:0};return $e(e,({figures:i})=>{for(let a of K)s.phaseUs=Math.max(s.phaseUs,i[a]??0);s.selfUs=Math.max(s.selfUs,i.self??0)}),s}function fl(e){return e.figures.rate!==null||e.children.some(fl)}function qp({modules:e,outside:t}){let o=t.children.flatMap(n=>(n.kind==="outside"?n.parts:n)??[]);return[...e,...o].map(n=>n.figures)}function Xp(e,t){return t?`All ${t}`:e==="step"||e==="range"?`Whole ${e}`:`All ${e}`}function hl({context:e,reply:t,model:o}){let{tree:n,rangeOfTree:s,clock:i,selected:a,choices:l,update:c}=e,p=E(()=>!!n.total.flops||n.modules.some($=>$.forward.flops),[n]),{forest:u,footer:m}=o,{earlier:f}=u,d=E(()=>u.modules.some(fl),[u]),h={flops:p,rates:d,peak:l.peakTflops!==null},g=s?"range":m.isStep?"step":`${i} time`,_=E(()=>qp(u),[u]),T=Wa(_,h,g,l.phase),[w,k]=yo(),[y,C]=M(!1),x=hn(T,k,o.sort?[o.sort.by]:[]),P=y?hn(T,k,T.map(({id:$})=>$)):x,A=I(null),N=()=>{A.current?.focus(),o.selected||o.select(o.rows[0])};return j({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:o.toggleClasses,f:o.toggleFlat,r:()=>c({fold:!l.fold}),i:()=>c({hidesDetails:!l.hidesDetails}),Escape:()=>l.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:N,ArrowUp:N,0:()=>o.sortBy(null),...Object.fromEntries(P.shown.map(($,Q)=>[Q+1,()=>o.sortBy($.figure)]))}),r(v,{children:[r(il,{context:e,reply:t,model:o}),r(or,{context:e,verdict:n.verdict,notes:Yr(l)?[...t.marks.folding_notes,...n.notes]:n.notes}),r(al,{model:o,choices:l,update:c,hasRates:d,onLeaveSearch:()=>A.current?.focus(),csv:()=>Qa(f?[...o.roots,f]:o.roots,m,t.csv_columns[i],l.phase),clock:i}),r(tl,{model:o}),r("div",{class:"tree-and-detail",children:[r("div",{ref:w,class:"tree",children:[r(dl,{grid:A,model:o,choices:l,layout:P,footerTitle:Xp(g,l.phase)}),f&&r(el,{node:f,clock:i})]}),a&&!l.hidesDetails&&r(Za,{context:e,node:a,row:o.selected?.node})]}),r(sl,{model:o,children:x.surplus.length>0&&r(R,{label:`Also show ${x.surplus.map(({title:$})=>$).join(", ")}`,isPressed:y,onClick:()=>C(!y)})})]})}var gl={title:"Tree",Component:hl,glossary:dn,keys:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the subtree, or select the range"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["f"],"List the slowest layers"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]]};var Ne={tree:gl,overview:ga,ops:la,kernels:Ki,calls:_i,memory:ra,flame:Vi,timeline:Ba,diff:Ai,ranks:ka,ledger:zi};var Yp=[[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Next clock: device, host or critical"]];function bl({dialog:e,view:t}){let{keys:o,glossary:n,isOfWholeJob:s}=Ne[t],i=[...o,[["[","]"],"Previous or next view"],...s?[]:Yp,[["?"],"Show this help"]];return r("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[r("form",{method:"dialog",children:r("button",{class:"button","aria-label":"Close",children:r(G,{name:"close"})})}),r("section",{children:[r("h2",{children:"Keys"}),r("dl",{children:i.map(([a,l])=>r("div",{children:[r("dt",{children:a.map(c=>r("kbd",{children:c},c))}),r("dd",{children:l})]},l))})]}),r("section",{children:[r("h2",{children:"Figures"}),!s&&r(v,{children:[r("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is the time that passes on the CPU, waits included. Critical time is how long something holds the step up. Point at a column's header for its definition."}),r("p",{children:"The profiler slows the host down. Where that cost was measured it is taken off, unless the top bar has \u201CAs recorded\u201D ticked or as a label."})]}),r("dl",{children:n?.map(({title:a,definition:l})=>r("div",{children:[r("dt",{children:a}),r("dd",{children:l})]},a))})]})]})}function _l({context:{choices:e,update:t,selected:o},offeredViews:n,phases:s,row:i,onHelp:a}){let l=Ne[e.view];return r("div",{class:"view-bar",children:[r("nav",{"aria-label":"Views",children:n.map(c=>r("button",{type:"button","aria-current":c===e.view?"page":void 0,onClick:()=>t({view:c}),children:Ne[c].title},c))}),e.view!=="tree"&&r("h1",{class:"unseen",children:l.title}),r("div",{class:"subject",children:[i&&vt(i,e)&&e.view!=="tree"&&!l.isOfWholeJob&&r("button",{type:"button",class:"link",title:b(i.label),onClick:()=>t(kt(i)),children:"Only the selected range"}),o&&!l.ignoresSelection&&r("span",{class:"chip",children:[r("span",{children:r("bdi",{children:b(o.path)})}),r("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${b(o.path)}`,onClick:()=>t({selected:""}),children:r(G,{name:"close"})})]})]}),r("select",{"aria-label":"Phase",hidden:L||l.ignoresPhase,title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:c=>t({phase:s[c.currentTarget.selectedIndex]}),children:s.map(c=>r("option",{value:c??"",children:c?D(c):"All phases"},c))}),r(R,{label:"Help",icon:"info",shortcut:"?",onClick:a})]})}function wl(e){let{listing:t,recording:o,reply:n,rangeOfTree:s,clocks:i,choices:a,update:l}=e,c=i.current,p=L?[...t.has_diff?["diff"]:[],"tree","overview","ops"]:bo,u=L?{...a,phase:null,rangeName:"",view:p.includes(a.view)?a.view:"tree"}:a,{tree:m}=n,f=di(n,c,u,l),d=f.subject,h={listing:t,recording:o,job:e.job,ledger:e.ledger,tree:m,rangeOfTree:s,clock:c,selected:d,choices:u,update:l,show:C=>l({...e.job&&C.view==="timeline"&&{recording:o.id,job:!1},...Ws(C,u)}),onDiffNotes:e.onDiffNotes},g=I(null),_=[null,...K.filter(C=>n.phases.includes(C)||C===u.phase)],{Component:T,needsTimes:w,isOfWholeJob:k}=Ne[u.view],y=()=>g.current?.showModal();return j({"?":y,"]":({repeat:C})=>C||l({view:dr(p,u.view,1)}),"[":({repeat:C})=>C||l({view:dr(p,u.view,-1)}),...!k&&{p:()=>!L&&l({phase:dr(_,u.phase,1)}),u:()=>l({selected:""}),d:()=>l({clock:dr(i.offered,c,1)})}}),r(Lr.Provider,{value:h,children:[r(_l,{context:h,offeredViews:p,phases:_,row:f.selected?.node,onHelp:y}),!k&&r(Ks,{ledger:e.ledger.data,firstStep:n.steps[0]}),d&&!ye(d)&&w?r("div",{class:"notice",children:[r("h2",{children:["No times for ",b(d.path)]}),r(No,{context:h,node:d})]}):r(T,{context:h,reply:n,model:f}),r(bl,{dialog:g,view:u.view})]})}function dr(e,t,o){return e.at((e.indexOf(t)+o)%e.length)}function fr(e,t){let{left:o,bottom:n}=e.getBoundingClientRect();Object.assign(t.style,{left:`${o}px`,top:`${n+4}px`,translate:`clamp(${-o}px, 100vw - ${o+4}px - 100%, 0px)`})}function xl(e,t){let o=t.trim().toLowerCase(),n=e.filter(i=>i&&i.toLowerCase().includes(o)),s=i=>i.toLowerCase()===o;return[...n.filter(s),...n.filter(i=>!s(i))]}var yl=100,vl="Whole step";function kl({all:e,chosen:t,onChoose:o}){let[n,s]=M(""),i=I(null),a=I(null),l=E(()=>xl(e,n),[e,n]),c=[...n.trim()?[]:[""],...l.slice(0,yl)],p=l.length-yl,u=d=>{a.current.hidePopover(),o(d)},m=d=>{d.newState==="open"?fr(i.current,a.current):s("")},f=d=>{d.key!=="Enter"||d.isComposing||(d.preventDefault(),n.trim()&&l.length&&u(l[0]))};return r("div",{class:"picker",children:[r("label",{for:"range",children:"Range"}),r("button",{id:"range",ref:i,type:"button",class:t?"select is-set":"select",title:b(t),popovertarget:"range-list",children:b(t)||vl}),r("div",{id:"range-list",ref:a,popover:"auto",role:"group","aria-label":"Ranges to choose from",onBeforeToggle:m,onKeyDown:d=>Jp(d,a.current),children:[r("div",{class:"search",children:[r(G,{name:"search"}),r("input",{type:"text",autofocus:!0,"aria-label":"Find a range",placeholder:"Find a range",spellcheck:!1,value:n,onInput:d=>s(d.currentTarget.value),onKeyDown:f})]}),r("ul",{children:c.map(d=>r("li",{children:r("button",{type:"button","aria-current":d===t,onClick:()=>u(d),children:b(d)||vl})},d))}),r("p",{class:"hint","aria-live":"polite",children:[!c.length&&"No range has that in its name.",p>0&&`And ${p.toLocaleString("en")} more. Type to find them.`]})]})]})}function Jp(e,t){if(e.key!=="ArrowDown"&&e.key!=="ArrowUp")return;e.preventDefault();let o=[...t.querySelectorAll("input, button")],n=o.indexOf(e.target);o[e.key==="ArrowDown"?n+1:n-1]?.focus()}function Tl(e,{job:t,cycle:o}){return e.filter(s=>t&&s.job===t&&s.cycle===o).map(({id:s,version:i})=>`${s} ${i}`).join()}function Cl(e,t){return!(e.job===t.job&&e.cycle===t.cycle&&e.rank!==t.rank)&&e.written_ms>t.written_ms}function Rl(e,t,o){let n=new Map,s=a=>a===t||o==="worker"&&a.cycle===t.cycle,i=(a,l)=>s(a)!==s(l)?s(a):a.is_unreadable!==l.is_unreadable?l.is_unreadable:a.written_ms>l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=n.get(a[o]);(!l||i(a,l))&&n.set(a[o],a)}return[...n.values()]}var Zp=[["run","Run"],["worker","Worker"],["cycle","Cycle"]];function Qp(e,t){return e==="cycle"?`${t.cycle} \xB7 ${ut(t.written_ms)}`:b(t[e])}function Sl({all:e,current:t,isJob:o,hasRanks:n,onChoose:s}){let i=(a,l)=>{l?s(l,a==="run"?!!l.job:a==="cycle"&&o):s(t,!0)};return r(v,{children:Zp.map(([a,l])=>{let c=Rl(e,t,a),p=a==="worker"&&n;return r("div",{class:"picker",children:[r("label",{for:a,children:l}),r("select",{id:a,value:p&&o?"":t.id,onChange:u=>i(a,c[u.currentTarget.selectedIndex-Number(p)]),children:[p&&r("option",{value:"",children:"All ranks"}),c.map(u=>r("option",{value:u.id,children:pt(Qp(a,u),u.is_unreadable)},u.id))]})]},a)})})}function Pl({all:e,kinds:t,shown:o,idle:n,onChoose:s}){let[i,a]=M(o);H(()=>a(o),[o]);let l=I(null),c=(w,k=ot(w))=>{a(w),s(k)},p=e.filter((w,k)=>!n.includes(w)&&t[k]!=="incomplete"),u=w=>e.filter((k,y)=>t[y]===w),[m,f]=[u("prefill"),u("decode")],d=m.length>0&&f.length>0,h=!d&&(p.length===e.length||!p.length),g=ot(i).replaceAll("-","\u2013").replaceAll(",",", "),_={All:e.length>1?e:[],Prefill:m,Decode:f},T=Object.entries(_).find(([,w])=>`${w}`==`${i}`)?.[0];return r("div",{class:"picker",children:[r("label",{for:"steps",children:"Steps"}),r("button",{id:"steps",ref:l,type:"button",class:"select",popovertarget:"step-list",children:T?`${T} (${g})`:g}),r("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:w=>fr(l.current,w.currentTarget),children:[r(R,{label:"All steps",onClick:()=>c(e,h?"":void 0)}),d&&r(R,{label:"Prefill",onClick:()=>c(m)}),d&&r(R,{label:"Decode",onClick:()=>c(f,"")}),!h&&!d&&r(R,{label:"All but idle steps",onClick:()=>c(p,"")}),e.map((w,k)=>r("div",{children:[r("label",{children:[r("input",{type:"checkbox",checked:i.includes(w),disabled:i.length===1&&i[0]===w,onChange:()=>c(St(e,i,w))}),"Step ",w,(t[k]||n.includes(w))&&r("span",{class:"hint",children:t[k]??"idle"})]}),r("button",{type:"button",class:"link","aria-label":`Only step ${w}`,onClick:()=>c([w]),children:"Only"})]},w))]})]})}function Nl({listing:e,recording:t,choices:o,update:n,listingError:s}){let i=L?"":o.rangeName,a=o.job?Tl(e.recordings,t):"",{data:l,error:c,isLoading:p,progress:u,retry:m}=Xe(async(N,$)=>({id:t.id,job:o.job,rangeName:i,reply:await wo("tree",{recording:t.id,job:o.job||void 0,steps:o.steps,range:i,as_recorded:o.asRecorded||void 0},N,$)}),[t.id,t.version,o.job,a,o.steps,i,o.asRecorded]),[f,d]=M(),h=l?.id===t.id&&l.job===o.job&&!c?l.reply:void 0,g=h?.job?{...h.job,version:a}:null,_=e.recordings.find(({id:N})=>N===g?.recording)??t,T=Po(e.ledgers.find(({id:N})=>N===_.ledger)),w=h&&As(h.tree.total,Ne[o.view],o.clock),k=(N,$)=>n(rt(N.id,$)),y=t.rank!==null||(h?.environment.world_size??0)>1,C=s instanceof Ke&&c instanceof Ke,x=e.recordings.find(N=>N.id===e.default),{isOfWholeJob:P}=Ne[o.view],A=P?Fr(e):[];return r("div",{class:"recording","aria-busy":p,children:[r("div",{class:"top-bar",children:[L?r("span",{children:[r("b",{children:b(t.id)}),h&&r("span",{class:"hint",children:[" \xB7 ",em(h.tree)]})]}):r(Sl,{all:e.recordings,current:t,isJob:o.job&&(!h||g!==null),hasRanks:!!t.job&&(y||g!==null),onChoose:k}),h&&!L&&!P&&r(Pl,{all:h.steps,kinds:h.step_kinds,shown:h.tree.steps,idle:h.tree.idle_steps,onChoose:N=>n({steps:N})}),h&&!L&&!P&&(h.ranges.length>0||i)&&r(kl,{all:h.ranges,chosen:i,onChoose:N=>n({rangeName:N})}),x&&Cl(x,t)&&r("button",{type:"button",class:"link",onClick:()=>k(x,!!x.job),children:"Show newest"}),h&&u!==void 0&&r(Pr,{fraction:u}),r("span",{class:"spacer"}),A[0]&&r("button",{type:"button",class:"link",onClick:()=>n({ledger:A[0].id}),children:[te(A.length,"ledger")," without a recording"]}),h&&!P&&r(Ms,{isOn:o.asRecorded,reason:Es({recordingUs:h.tree.total.recording_us,notes:f??h.tree.notes,isAlwaysAsRecorded:!!Ne[o.view].isAlwaysAsRecorded,isReport:L}),onChoose:N=>n({asRecorded:N})}),w&&!P&&r(Os,{clocks:w,onChoose:N=>n({clock:N})})]}),r("div",{class:"listing-error warning",role:"status",children:s&&!C&&b(s.message)}),h&&w?r(nt.Provider,{value:p,children:r(wl,{recording:_,rangeOfTree:l.rangeName,listing:e,job:g,ledger:T,reply:h,clocks:w,choices:o,update:n,onDiffNotes:d},`${t.id} ${o.job}`)}):c?r(We,{title:`This ${i?"range":"recording"} cannot be shown`,message:c.message,children:[r(dt,{onClick:m}),i&&r(R,{label:"Show the whole step",onClick:()=>n({rangeName:""})}),o.steps&&r(R,{label:"Show all steps",onClick:()=>n({steps:""})}),T.data&&r(R,{label:"Show the ledger",onClick:()=>n({ledger:_.ledger})})]}):r(mt,{progress:u})]})}function em({steps:e,notes:t}){return ze(t,"no_steps")?"the whole trace":go(e)}var _n="p.modtime.";function wn(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=u=>t.get(_n+u)??"",n=(u,m)=>u.find(f=>f===o(m)),s=u=>Dt.filter(m=>o(u).split(",").includes(m)),i=u=>/^\d{1,13}(\.\d+)?$/.test(o(u))?Number(o(u)):null,a=u=>/^\d{1,13}$/.test(o(u))?Number(o(u)):null,l=n(Wt,"sort"),c=n(bo,"view")??"tree",p=rm(o("range"));return{recording:o("recording"),job:o("job")==="1",ledger:o("ledger"),steps:o("steps"),rangeName:o("inRange"),clock:n(_o,"clock")??null,asRecorded:o("asRecorded")==="1",sort:l?{by:l,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",flat:o("flat")==="1",fold:o("fold")==="1",expansion:bn(o("open")),searchExpansion:bn(o("searchOpen")),classExpansion:bn(o("classOpen")),selected:o("selected"),phase:n(K,"phase")??null,isPhaseOfLink:o("linkPhase")==="1",arrivals:0,view:c,hidesDetails:o("details")==="0",groupBy:n(rs,"groupBy")??"name",kinds:s("kinds"),callKinds:s("callKinds"),filter:o("filter"),tableSort:o("tableSort"),openRow:o("row"),offset:Math.floor(i("offset")??0),range:c==="memory"?null:p,curveRange:c==="memory"?p:null,pick:om(o("pick")),scrollPx:i("scroll"),closedTracks:o("closed").match(/\d+/g)?.map(Number)??[],zoomedFrame:i("zoom")??0,pickedFrame:i("frame"),showsPath:o("path")==="1",base:o("base"),device:o("device"),memoryTable:n(ns,"memory")??"modules",memoryDepth:a("depth"),unfoldsMemory:o("unfold")==="1",moment:i("moment"),peakTflops:i("peak")||null}}function Ll(e,t){let o={recording:t.recording,job:t.job&&"1",ledger:t.ledger,steps:t.steps,inRange:t.rangeName,clock:t.clock,asRecorded:t.asRecorded&&"1",sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",flat:t.flat&&"1",fold:t.fold&&"1",open:gn(t.expansion),searchOpen:gn(t.searchExpansion),classOpen:gn(t.classExpansion),selected:t.selected,phase:t.phase,linkPhase:t.isPhaseOfLink&&"1",view:t.view!=="tree"&&t.view,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,row:t.openRow,offset:t.offset>0&&String(t.offset),range:El(t.view==="memory"?t.curveRange:t.range),pick:t.pick&&tm(t.pick),scroll:t.scrollPx?.toFixed(0),closed:t.closedTracks.join(),zoom:t.zoomedFrame>0&&String(t.zoomedFrame),frame:t.pickedFrame?.toString(),path:t.showsPath&&"1",base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,depth:t.memoryDepth?.toString(),unfold:t.unfoldsMemory&&"1",moment:t.moment?.toFixed(3),peak:t.peakTflops?.toString()},n=(e.slice(1)||"modtime").split("&").filter(i=>!i.startsWith(_n)),s=Object.entries(o).flatMap(([i,a])=>a?[new URLSearchParams({[_n+i]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...n,...s].join("&")}`}function gn({rows:e,subtrees:t}){let o=(n,s,i)=>[...n].map(([a,l])=>`${l?s:i}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function bn(e){let[t,o]=[new Map,new Map];for(let n of e.split(",")){let s=n.slice(0,2),i=n.slice(2).replace(/%25|%2C/g,decodeURIComponent);(s==="o:"||s==="c:")&&t.set(i,s==="o:"),(s==="O:"||s==="C:")&&o.set(i,s==="O:")}return{rows:t,subtrees:o}}function tm(e){return e==="first match"?"first":"call"in e?String(e.call):[El(e.span),...e.lane===void 0?[]:[e.lane]].join()}function om(e){if(e==="first")return"first match";if(/^\d{1,13}$/.test(e))return{call:Number(e)};let[,t,o,n]=/^(\d{1,13}\.\d+),(\d{1,13}\.\d+)(?:,(\d{1,9}))?$/.exec(e)??[];return t?{span:[Number(t),Number(o)],...n&&{lane:Number(n)}}:null}function El(e){return e?.map(t=>t.toFixed(3)).join()}function rm(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}var nm=300,Ml=-1/0;function Al(e,t){let[o,n]=M(()=>wn(Te.location.hash)),s=I(o),i=l=>n(s.current=l);H(()=>{let l=({newURL:c})=>gt()&&i(wn(new URL(c).hash));return Te.addEventListener("hashchange",l),()=>Te.removeEventListener("hashchange",l)},[]),H(()=>{let c=setTimeout(()=>xn("replaceState",{...s.current,...!s.current.recording&&{recording:e,job:t}}),Ml+nm-performance.now());return()=>clearTimeout(c)},[o,e,t]);let a=qe(l=>{let[c,p]=[s.current,es(s.current,l)];ts(c,p)&&(xn("replaceState",c),xn("pushState",p)),i(p)},[]);return[o,a]}function xn(e,t){let{history:o,location:n}=Te;if(!gt()||n.protocol==="about:")return;let s=new URL(Ll(n.hash,t),n.href);s.href!==n.href&&(o[e](o.state,"",s),Ml=performance.now())}function Ol(e){let t=e.length<3?0:Math.min(...e.slice(-3));return Math.min(Math.max(50*t,5e3),12e4)}function Fl(){let[e,t]=im(),{data:o,error:n,isLoading:s}=Xe(ls,[e]),i=I(0),a=I([]);return H(()=>{if(L)return;if(s){i.current=performance.now();return}let l=performance.now()-i.current;a.current=[...a.current,l].slice(-3);let p=setInterval(()=>{!document.hidden&&gt()&&t()},Ol(a.current));return()=>clearInterval(p)},[s]),{listing:o,error:n,reload:t}}function im(){let[e,t]=M(0),o=qe(()=>t(n=>n+1),[]);return H(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function $l(){let{listing:e,error:t,reload:o}=Fl(),n=L?void 0:e?.recordings.find(({id:m})=>m===e.default),[s,i]=Al(n?.id??"",!!n?.job);H(()=>{e?.has_diff&&!s.recording&&i({view:"diff"})},[e]);let a=t??am(e),l=e&&Ns(e,s.ledger);if(l)return r(Ps,{listing:e,ledger:l,choices:s,update:i,listingError:a});if(!e?.recordings.length)return a?r(We,{title:"The recordings cannot be listed",message:a.message,children:r(dt,{onClick:o})}):e?r(Ls,{listing:e}):r(mt,{});let c=!L&&s.recording||e.default,p=e.recordings.find(({id:m})=>m===c);if(!p)return r(We,{title:"This recording is not in the log directory",message:s.recording,children:[r(R,{label:"Show newest",onClick:()=>i(rt(""))}),r("select",{"aria-label":"Another recording",onChange:m=>i(rt(m.currentTarget.value)),children:[r("option",{value:"",children:"Choose another\u2026"}),e.recordings.map(({id:m,is_unreadable:f})=>r("option",{value:m,children:pt(b(m),f)},m))]})]});let u=s.recording?s.job:!!p.job;return r(Nl,{listing:e,recording:p,choices:{...s,job:u},update:m=>{i({recording:p.id,job:u}),i(m)},listingError:a})}function am(e){return e?.problems.length?new Error(e.problems.join(" ")):void 0}var Il=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  opacity: 1;
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:enabled:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
`;var Vl=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --sync: #b5476f;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --copy: var(--recompute);
  --host: #d4573b;
  --gap: #45b8d9;
  --unexplained: #9c9420;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --sync: #dc7799;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --host: #ee7a5f;
  --gap: #2aa3c7;
  --unexplained: #c4bc4a;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.tooltips-closed [role="tooltip"] {
  visibility: hidden !important;
  transition: none !important;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.sync {
  --colour: var(--sync);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--copy);
}
.host {
  --colour: var(--host);
}
.gap {
  --colour: var(--gap);
}
.unexplained {
  --colour: var(--unexplained);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var Ul=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var Dl=`.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.warning {
  color: var(--danger);
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.verdict {
  overflow-wrap: anywhere;
}
.verdict > span {
  margin-right: 6px;
  font-size: 14px;
}
.verdict small {
  display: inline-block;
  font-size: 12px;
}

.notes {
  gap: 2px 24px;
  padding-block: 3px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.figures {
  display: grid;
  grid-template-columns: minmax(74px, max-content) 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
  white-space: nowrap;
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes {
  padding: 4px 0 0;
}
.columns .notice {
  padding: 20px 0;
  font-size: 13px;
}
.columns .notice .title {
  font-size: 13px;
}
`;var Bl=`.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  min-width: 190px;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  max-width: 0;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
}
/* Figures get all the room that they need, and the text columns share the rest. */
.table td:has(> .clipped) {
  width: 12%;
  min-width: 96px;
  max-width: 0;
}
.table td:has(> .clipped.path) {
  width: 20%;
  min-width: 120px;
}
.clipped.path {
  direction: rtl;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.opened code:empty {
  display: none;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
`;var Wl=`.memory-chart {
  display: flex;
  flex: none;
  flex-direction: column;
  height: clamp(170px, 32vh, 340px);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var Kl=`.detail .notes {
  padding: 4px 0 0;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h2.owner {
  flex: none;
  margin-top: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.code-figures {
  display: grid;
  justify-items: start;
  gap: 6px;
}
.code-figures .button {
  border: 1px solid var(--border);
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.held-up .legend {
  margin-top: 2px;
}
.what-if .question {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
}
.what-if .switch button {
  height: 24px;
  padding: 0 10px;
}
.what-if .switch button + button {
  border-left: 1px solid var(--border);
}
.what-if .answer {
  gap: 4px;
  margin-top: 8px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--surface);
}
.what-if .gain {
  display: inline-block;
}
.what-if .notes {
  padding: 0;
}
.what-if :is(small, .notes) {
  font-size: 12px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
.detail .notice {
  padding: 20px 0;
  font-size: 13px;
}
.detail .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
.causes th .link {
  display: block;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}
`;var Hl=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
`;var zl=`.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}
.finding .overlap {
  font-size: 12px;
}
`;var Gl=`.launches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
`;var jl=`.ledger {
  flex: 1;
  overflow: auto;
}
.ledger > header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 20px;
  padding: 10px 20px 0;
}
.ledger .outdated {
  padding: 4px 20px 0;
  overflow-wrap: anywhere;
}
.ledger .columns {
  grid-template-columns: minmax(0, 1fr);
  row-gap: 20px;
  padding-top: 14px;
}
@media (width >= 960px) {
  .ledger .columns {
    grid-template-columns: minmax(380px, 2fr) minmax(0, 3fr);
  }
}
.ledger h2 .hint {
  margin-left: 6px;
  font-size: 13px;
  font-weight: 400;
}
.command {
  padding: 1px 5px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  color: var(--text);
  white-space: nowrap;
  user-select: all;
}

.not-the-job {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  padding: 3px 20px;
  border-bottom: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
}
.not-the-job .command {
  padding-block: 0;
  font-size: 11px;
}

.kinds-of-time {
  width: 100%;
  border-spacing: 0;
}
.kinds-of-time :is(th, td) {
  height: 24px;
  padding: 0;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.kinds-of-time th:first-child {
  text-align: left;
}
.kinds-of-time thead th {
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.kinds-of-time tfoot :is(th, td) {
  border-top: 1px solid var(--line);
  font-weight: 500;
}
.kinds-of-time .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}

/* Without a chart of memory beside them, the findings have the whole width. */
.job-findings:last-child {
  grid-column: 1 / -1;
}
.job-findings ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr));
  column-gap: 12px;
}
.job-findings .finding {
  align-content: start;
}

.ledger .mean {
  --colour: color-mix(in srgb, var(--forward) 60%, var(--background));
}
.ledger .longest {
  --colour: var(--accent);
}
.ledger .usual {
  --colour: var(--text);
}
.ledger .recorded {
  --colour: var(--backward);
}
.ledger .swatch.usual::before {
  width: 14px;
  height: 0;
  border-top: 2px dashed var(--colour);
  border-radius: 0;
  background: none;
  vertical-align: middle;
}
.job-chart {
  position: relative;
}
.job-chart svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
.job-chart :is(path, rect) {
  fill: var(--colour, none);
}
.job-chart text {
  fill: var(--muted);
  font-size: 11px;
}
.job-chart .level path {
  stroke: var(--line);
}
.job-chart .level text {
  text-anchor: end;
}
.job-chart .tick path,
.job-chart .cursor {
  stroke: var(--muted);
}
.job-chart .tick text {
  text-anchor: middle;
}
.job-chart .usual {
  stroke: var(--colour);
  stroke-dasharray: 4 3;
  stroke-width: 1.5;
}
.job-chart .recorded rect {
  opacity: 0.2;
}
.job-chart .area {
  fill: var(--compute);
  opacity: 0.22;
}
.job-chart .line {
  stroke: var(--compute);
  stroke-linecap: round;
  stroke-width: 2;
}
`;var ql=`.overview {
  flex: 1;
  overflow: auto;
}
.overview > .verdict {
  padding: 14px 20px 0;
}
`;var Xl=`.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var Yl=`.path-legend {
  margin: 0;
  padding: 0 20px 8px;
}
.toolbar.spaced.timeline-tools {
  column-gap: 2px;
}
.timeline-tools .button {
  padding: 0 6px;
}
.toolbar.spaced.timeline-tools .search {
  width: 176px;
}
.timeline-tools > .hint,
.matches > span {
  padding: 0 8px;
  white-space: nowrap;
}
.matches {
  display: flex;
  align-items: center;
}
.all-ranks-hint {
  margin: 0;
  padding: 0 20px 8px;
}
`;var Jl=`.grid {
  /* A deep tree indents less, to leave room for its names. */
  --indent: clamp(4px, 10cqw / var(--deepest), 16px);
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
/* In a narrow column, it must fit on the two lines that a row has room for. */
.cell.reason:is(.forward, .backward) {
  padding-right: 0;
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label,
.kind-gathered .label {
  color: var(--muted);
  font-style: italic;
}
.kind-range .label,
.kind-function .label {
  font-style: italic;
}
.name .kind {
  flex: none;
  margin-right: 6px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
}
.kind-range .kind {
  border-color: var(--accent);
  color: var(--accent);
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.cell.critical {
  isolation: isolate;
}
/* It lies behind the figure, so it keeps its room when the other bars give way. */
.held {
  position: absolute;
  inset: 5px auto 5px 6px;
  z-index: -1;
  width: calc(var(--share) * (100% - 8px));
  border-radius: 2px;
  background: color-mix(in srgb, var(--hot) 24%, transparent);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(
      to right,
      transparent 75%,
      var(--line) 0 calc(75% + 1px),
      transparent 0
    )
    0 0 / var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
/* The end of a path says more than its start. */
.label.path {
  direction: rtl;
}
[aria-expanded] .label {
  font-weight: 500;
}
/* It gets only the room that the label leaves. */
.class-name {
  flex: 1 1 0;
  max-width: max-content;
}
.rest {
  flex: none;
}
.class-name,
.rest {
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count,
.stands-out {
  flex: none;
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}
.stands-out {
  border-color: var(--hot);
  color: var(--text);
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
.header [role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.header .name [role="tooltip"] {
  right: auto;
  left: 0;
}
.header button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

[data-phase="forward"] .self {
  --colour: var(--forward);
}
[data-phase="backward"] .self {
  --colour: var(--backward);
}
[data-phase="recompute"] .self {
  --colour: var(--recompute);
}

/* Without bars, figures and titles line up on the right. */
.tight .fill {
  display: none;
}
.tight .cell:is(.self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-end;
}
.tight .cell.reason {
  line-height: 1;
  white-space: normal;
}
`;var Zl=`.divider {
  height: 18px;
  margin: 0 2px;
  border-left: 1px solid var(--line);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(200px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 6px 20px 2px;
}
.step-summary h1 {
  font-size: 20px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 14px;
}
.step-summary small {
  display: block;
  max-width: 50vw;
  overflow-wrap: anywhere;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
}
.step-time {
  margin: 0;
  font-size: 12px;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 10px;
  margin-top: 4px;
  border-radius: 4px;
}
.step-summary .legend {
  column-gap: 14px;
  margin-top: 5px;
  font-size: 12px;
}
.toolbar.tree-tools {
  padding-block: 4px;
}
.tree-tools .search {
  flex: 1 0 150px;
  max-width: 280px;
  margin-right: 4px;
}
.tree-tools .button {
  padding: 0 7px;
}
.tree-tools .pager input {
  width: 52px;
}
.step-summary + .verdict {
  padding: 2px 20px 0;
}
.step-summary ~ .notes {
  font-size: 12px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.earlier {
  padding: 6px 20px;
  border-top: 1px solid var(--line);
}
.earlier b {
  color: var(--text);
}
.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  container-type: inline-size;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
}
@media (width < 1000px) {
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var Ql=`#step-list,
#range-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: max-content;
  min-width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  padding-right: 12px;
  white-space: nowrap;
  accent-color: var(--accent);
}
#range {
  max-width: 180px;
}
#range-list {
  width: 340px;
  margin: 0;
  padding: 6px;
}
#range-list .search {
  width: auto;
  margin: 0 0 6px;
}
#range-list ul {
  max-height: 50vh;
  overflow: auto;
}
#range-list button {
  width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
  text-align: left;
  overflow-wrap: anywhere;
}
#range-list button:hover {
  background: var(--hover);
}
#range-list [aria-current="true"] {
  background: var(--selected);
  color: var(--accent);
}
#range-list p:not(:empty) {
  padding: 5px 8px;
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 116px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar {
  gap: 8px 20px;
  padding-block: 5px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
/* The cycle's date is cut short, and then the names, so that the bar needs no second line. */
@media (width >= 1200px) {
  .top-bar {
    flex-wrap: nowrap;
    column-gap: 14px;
  }
  .top-bar > :is(.picker, .link, .switch) {
    flex: none;
  }
  .top-bar > .picker:has(#run, #worker) {
    flex-shrink: 1;
    min-width: 0;
  }
  .top-bar > .picker:has(#cycle) {
    flex: 1000 0 120px;
    min-width: 0;
    max-width: max-content;
  }
}
.as-recorded {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  white-space: nowrap;
}
.as-recorded.hint {
  cursor: help;
}
label.as-recorded,
.as-recorded input {
  margin: 0;
  accent-color: var(--accent);
  cursor: pointer;
}
.listing-error:not(:empty) {
  padding: 4px 20px;
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 36px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  gap: 10px;
  min-width: 0;
}
.subject > .link {
  flex: none;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set,
.select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
.ledger-bar {
  min-height: 41px;
  overflow-wrap: anywhere;
}
.ledger-bar h1 {
  flex: none;
  font: inherit;
  font-weight: 500;
}
.ledger-bar select {
  max-width: min(520px, 100%);
}
`;var ec=[Vl,Ul,Dl,Bl,Il,Ql,Wl,Kl,Hl,zl,Gl,jl,ql,Xl,Yl,Jl,Zl].join(`
`);function tc(){if(L){let o=matchMedia("(prefers-color-scheme: dark)"),n=()=>document.documentElement.classList.toggle("dark",o.matches);o.onchange=n,n();return}let{body:e}=Te.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}U.requestAnimationFrame=e=>queueMicrotask(e);function Cm(){let e=document.createElement("style");e.textContent=ec,document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),tc(),Un(r($l,{}),document.body.appendChild(document.createElement("main")))}L&&Cm();export{Cm as render};
